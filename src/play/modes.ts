/** What each way of playing allows, and what counts in it. A win counts in all of them. */

export type Mode = "arcade" | "practice" | "single" | "test";

export interface ModeRules {
  /** Men and score are at stake, and each level hands its carry on to the next. */
  readonly hasStakes: boolean;
  /** Rewinding, restarting and hints are free. */
  readonly isForgiving: boolean;
  readonly setsBestRuns: boolean;
  /** A win is kept as the level's proof. */
  readonly proves: boolean;
  /** How many such games are kept for a pack, or for links. A further one takes the place of the oldest. */
  readonly kept: number;
}

export const MODES: Readonly<Record<Mode, ModeRules>> = {
  /** A game as its manual has it, level after level. */
  arcade: { hasStakes: true, isForgiving: false, setsBestRuns: true, proves: false, kept: 1 },
  /** Any level, with nothing to lose. */
  practice: { hasStakes: false, isForgiving: true, setsBestRuns: true, proves: false, kept: 1 },
  /** A level from a link. */
  single: { hasStakes: false, isForgiving: true, setsBestRuns: true, proves: false, kept: 5 },
  /** A level from the editor. */
  test: { hasStakes: false, isForgiving: true, setsBestRuns: false, proves: true, kept: 0 },
};

/** Where moves that play by themselves come from. */
export type MoveSource = "coach" | "solver" | "pasted" | "walk" | "reply";

/** Whether such moves are somebody else's, and so make a run assisted. */
export const ASSISTS: Readonly<Record<MoveSource, boolean>> = {
  coach: true,
  solver: true,
  pasted: true,
  walk: false,
  reply: false,
};
