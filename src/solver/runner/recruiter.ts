import type { RunnerWorld } from "../../components/runner.ts";
import type { Move } from "../../engine/script.ts";
import { isPlaying } from "../../engine/world.ts";
import type { Dice } from "../dice.ts";
import type { Expedition } from "./expedition.ts";
import { Burying } from "./guides/burying.ts";
import { Freeing } from "./guides/freeing.ts";
import type { Errand } from "./trips/errand.ts";
import type { Atlas } from "./ways/atlas.ts";
import type { Lure } from "./ways/lures.ts";

const MAX_BURIALS = 8;
const PATIENCE = 1200;

/** Buries guards until one comes back in a place from which he can be led where he is wanted. */
export class Recruiter {
  private readonly world: RunnerWorld;
  private readonly atlas: Atlas;
  private readonly expedition: Expedition;
  private readonly dice: Dice;

  constructor(world: RunnerWorld, atlas: Atlas, expedition: Expedition, dice: Dice) {
    this.world = world;
    this.atlas = atlas;
    this.expedition = expedition;
    this.dice = dice;
  }

  /** The steps that it takes, which are none if a guard is well placed already. Undefined if it fails. */
  recruit(lure: Lure | undefined, errand: Errand): Move[] | undefined {
    const { world, atlas, expedition, dice } = this;
    if (!lure || lure.works()) return [];
    if (!lure.worksFrom(atlas.returns)) return undefined;
    const start = world.bytes.slice();
    const burying = new Burying(world, atlas.current, errand);
    const steps: Move[] = [];
    for (let burials = 0; burials < MAX_BURIALS; burials++) {
      const guide = burying.isHopeful() ? burying : new Freeing(world, atlas.current, errand, dice);
      const more = guide.isHopeful() && expedition.run(guide, PATIENCE);
      if (!more) break;
      steps.push(...more);
      // Where he comes back is fixed by the seed, so the first good place must not always be the last tried.
      if (!isPlaying(world) || (lure.works() && dice.below(4) > 0)) return steps;
    }
    world.bytes.set(start);
    return undefined;
  }
}
