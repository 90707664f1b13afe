import { RunnerAction } from "../../../components/runner.ts";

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

/** What is added to the estimate of a dig that has no known use. */
export const idleDigCost = (action: number): number => (action >= RunnerAction.DigLeft ? 3 : 0);
