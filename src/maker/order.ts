export type Difficulty = 1 | 2 | 3 | 4 | 5;

/** All that decides which level the maker makes. */
export interface Order {
  /** A whole number from 0 to 2^32 - 1. */
  seed: number;
  difficulty: Difficulty;
  /** At most 18 columns, so that the level shows whole on an upright phone. */
  isNarrow?: boolean;
}

export interface MadeLevel {
  /** The maker's version. Another version makes another level from the same seed. */
  generator: number;
  seed: number;
  difficulty: Difficulty;
  /** One level in the LEVELS.TXT format. */
  text: string;
  /** A coach's route, as a move script. */
  moves: string;
}

const SUNDAY_TO_SATURDAY: readonly Difficulty[] = [5, 1, 2, 2, 3, 3, 4];

/** The level of a day that is written YYYY-MM-DD. Its seed is the date's digits. */
export function dailyOrder(date: string): Order {
  // A date with no time is read as UTC, so its weekday is the same in every time zone.
  const difficulty = SUNDAY_TO_SATURDAY[new Date(date).getUTCDay()];
  return { seed: Number(date.replaceAll("-", "")), difficulty, isNarrow: true };
}
