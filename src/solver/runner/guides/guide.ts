import { columnOf, type RunnerWorld, rowOf } from "../../../components/runner.ts";
import { isDig, sideOfDig } from "../steps.ts";

/** For a position that is of no more use. */
export const ASTRAY = -1;

/** What an expedition has gained when it is all that was wanted. */
export const COMPLETE = Number.POSITIVE_INFINITY;

/** Leads an expedition through the real game. Each method is about the position that the world is in. */
export interface Guide {
  /** The stage at the start. They count down to 1. */
  readonly stages: number;
  /** The stage now, given that of the position before; or `ASTRAY`. It is asked first. */
  advance(stage: number): number;
  /** How far from the next stage he would be after a step, in tiles of walking. */
  estimate(action: number, destination: number): number;
  /** What stopping here is worth: from 0 to `COMPLETE`. */
  gain(): number;
}

/** In tiles: how far off along his row a guard can be for a trap to be of use, and what any other dig is put back by. */
const Dig = { TrapRange: 12, Idle: 3 } as const;

/** What is added to the estimate of a dig that no plan asks for. */
export function idleDigCost(world: RunnerWorld, action: number): number {
  if (!isDig(action)) return 0;
  const { cell } = world.components.Position;
  const from = cell[world.runner];
  const side = sideOfDig(action);
  for (const guard of world.guards) {
    const ahead = (columnOf(cell[guard]) - columnOf(from)) * side;
    if (ahead > 0 && ahead <= Dig.TrapRange && Math.abs(rowOf(cell[guard]) - rowOf(from)) <= 1) return 0;
  }
  return Dig.Idle;
}
