/** What counts as the same thing to do: a mask for the cells that a barrel is taken from and to. */
const Habit = { From: -1 << 16, To: 0xffff, Both: -1 } as const;

/** How a search ranks its moves. No one style suits every board. */
export interface Style {
  /** The weight of the pushes that are left, by the matching. */
  readonly distance: number;
  /** The weight of each move so far that gained nothing. */
  readonly idleness: number;
  /** The weight of each doubling of the times that a habit has been tried. */
  readonly boredom: number;
  readonly habit: number;
  /** The most pushes in a move that gains nothing. */
  readonly reach: number;
  /** How many barrels, beside the one that moved, are looked at for a trap. */
  readonly neighbours: number;
  /** Whether plates count only in the order of the plan. */
  readonly isOrderly: boolean;
  /** For the chance in a plan, or 0 for none. */
  readonly seed: number;
}

export const USUAL: Style = {
  distance: 1,
  idleness: 1,
  boredom: 15,
  habit: Habit.Both,
  reach: Number.POSITIVE_INFINITY,
  neighbours: 0,
  isOrderly: true,
  seed: 0,
};

export const PLANNING: Style = { ...USUAL, idleness: 30, boredom: 10, habit: Habit.To };

/** Searches that follow a plan take these in turn, as do those that start again for want of memory. */
export const VARIED: readonly Style[] = [
  { ...USUAL, neighbours: 4, boredom: 10, distance: 0.25, reach: 3 },
  { ...USUAL, neighbours: 4, boredom: 10 },
  { ...USUAL, neighbours: 5, boredom: 30, reach: 3, habit: Habit.To },
  { ...USUAL, neighbours: 4, isOrderly: false },
  { ...USUAL, neighbours: 3, distance: 0.25, habit: Habit.From },
];

export const EFFORT = {
  /** The three searches' shares of the time. */
  forward: 1,
  backward: 1,
  scout: 2,
  /** The work allowed for following the first plan, about a third of a second. Each next one has `growth` times as much. */
  firstAllowance: 8e6,
  growth: 1.3,
  /** Positions to spend on shortening a win. */
  tidyingStates: 150_000,
} as const;
