import { NOWHERE, ROW, type RunnerWorld, Tile } from "../../../components/runner.ts";
import type { Leg } from "../trips/legs.ts";
import type { Atlas } from "../ways/atlas.ts";
import { approachTo } from "../ways/cells.ts";
import { NEVER } from "../ways/chase.ts";
import { fieldTo, GUARD_TOLLS } from "../ways/field.ts";
import type { Lure } from "../ways/lures.ts";

/** In tiles: the most that a guard's walk counts for, and what is added when no lure is known. */
const Cost = { Farthest: 30, NoLure: 60 } as const;

/** The last post of a ride, in which he goes from head to head or is carried along. */
function endOfRide(legs: readonly Leg[], tiles: Uint8Array): number {
  const isRidden = ({ post, dug }: Leg): boolean => post !== NOWHERE && dug === NOWHERE && tiles[post] !== Tile.Brick;
  let last = 0;
  while (last + 1 < legs.length && isRidden(legs[last]) && !legs[last].takesGold && isRidden(legs[last + 1])) last++;
  return legs[last].post;
}

/** Brings a guard to his post: the cell in which he is to be stood on, or the hole in which he is to be trapped. */
export class Summons {
  private readonly leg: Leg;
  private readonly isTrap: boolean;
  readonly lure: Lure;
  private readonly walk: Int16Array;
  private readonly world: RunnerWorld;

  /** `legs` starts with the one that needs him. */
  constructor(world: RunnerWorld, atlas: Atlas, legs: readonly Leg[], looksAhead: boolean) {
    const [leg] = legs;
    const { tiles, lures } = leg.isLadderShown ? atlas.shown : atlas.hidden;
    const goal = looksAhead ? endOfRide(legs, tiles) : leg.post;
    const above = goal - ROW;
    this.world = world;
    this.leg = leg;
    this.isTrap = tiles[goal] === Tile.Brick;
    this.lure = this.isTrap
      ? lures.to([above - 2, above - 1, above + 1, above + 2], [above])
      : lures.to([above], [goal]);
    this.walk = fieldTo([approachTo(tiles, leg.post)], tiles, GUARD_TOLLS);
  }

  /** Adds what the guard has yet to do to the runner's distance from the end of a leg. */
  estimate(distance: number, destination: number, leg: Leg): number {
    const { guards, components } = this.world;
    let walk: number = Cost.Farthest;
    for (const guard of guards) {
      const cell = components.Position.cell[guard];
      if (cell === this.leg.post && this.isTrap) return distance;
      walk = Math.min(walk, this.walk[cell]);
    }
    const turns = this.lure.soonest(guards, destination);
    if (turns === NEVER) return distance + Cost.NoLure + 2 * walk;
    // On the leg itself the lure knows best, since it may lead the runner away before it brings him back.
    return leg === this.leg && leg.dug === NOWHERE ? turns + Math.min(distance, 2) : turns + distance + (walk >> 1);
  }
}
