import type { RunnerWorld } from "../../components/runner.ts";
import type { Move } from "../../engine/script.ts";
import { isPlaying } from "../../engine/world.ts";
import type { Dice } from "../dice.ts";
import type { Expedition } from "./expedition.ts";
import { Burying } from "./guides/burying.ts";
import { Freeing } from "./guides/freeing.ts";
import type { Guide } from "./guides/guide.ts";
import type { Errand } from "./trips/errand.ts";
import type { Atlas } from "./ways/atlas.ts";
import { runnerCell } from "./ways/cells.ts";
import type { Lure } from "./ways/lures.ts";

const MAX_BURIALS = 8;
/** In states, for each. */
const PATIENCE = 1500;
/** In turns: how much longer a lure may be than the best after a burial. Long ones often count on moves that cannot be made. */
const TOLERANCES = [20, 40, 100] as const;
/** A lure counts on one guard alone, and several may do what it cannot. So one in this many is tried without. */
const LONG_SHOT_ODDS = 5;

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

  /**
   * Follows a guide, after burials if it needs them. If it fails, the burials are still worth keeping. False if nothing
   * was tried, since no guard could be led where he is wanted.
   */
  follow(
    guide: Guide & { readonly lure: Lure | undefined },
    errand: Errand,
    patience: number,
    lead: readonly Move[] = [],
  ): Move[] | undefined | false {
    const { world, dice } = this;
    const { lure } = guide;
    const burials = lure ? this.recruit(lure, errand) : [];
    if (!isPlaying(world)) return burials;
    const isHopeful = !lure || lure.works() || dice.below(LONG_SHOT_ODDS) === 0;
    const steps = isHopeful && this.expedition.run(guide, patience, burials.length > 0 ? [] : lead);
    return burials.length > 0 ? [...burials, ...(steps || [])] : steps;
  }

  private recruit(lure: Lure, errand: Errand): Move[] {
    const { world, atlas, expedition, dice } = this;
    const steps: Move[] = [];
    const enough = lure.soonestFrom(atlas.returns) + dice.pick(TOLERANCES);
    const isWanting = (): boolean => isPlaying(world) && lure.soonest(world.guards, runnerCell(world)) > enough;
    for (let burials = 0; burials < MAX_BURIALS && isWanting(); burials++) {
      const burying = new Burying(world, atlas.current, errand);
      const guide = burying.isHopeful() ? burying : new Freeing(world, atlas.current, errand, dice);
      const more = guide.isHopeful() && expedition.run(guide, PATIENCE);
      if (!more) break;
      steps.push(...more);
    }
    return steps;
  }
}
