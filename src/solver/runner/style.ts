import type { Boredom } from "../frontier.ts";

/** The weights that steer one round of the search. Each is added to a step's rank, and the lowest rank goes first. */
export interface Style extends Boredom {
  /** For each tile between the runner and the nearest gold. */
  readonly distance: number;
  /** For each open hole, so that he digs only with a reason. */
  readonly hole: number;
  /** For each tile's worth of time that he has spent on this stage. */
  readonly delay: number;
  /** In tiles: how near a guard must be to make the runner's circumstances new. */
  readonly guardRange: number;
}

const BALANCED: Style = { distance: 1, hole: 1, delay: 0, guardRange: 3, place: 8, spot: 10, focus: 2.5 };

/** Finds direct wins, but is slow to see that it must go the long way round or wait. */
export const BRISK: Style = { ...BALANCED, distance: 2, hole: 4, delay: 0.5, place: 4, spot: 4 };

/** Rounds take these in turn, since what is hard for one is often easy for another. */
export const STYLES: Style[] = [
  BALANCED,
  { ...BALANCED, place: 16, spot: 6, focus: 1.5 },
  { ...BALANCED, guardRange: 5, hole: 0 },
  { ...BALANCED, place: 4, spot: 4, focus: 1.5 },
];
