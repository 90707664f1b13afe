import { weekdayOf } from "./dates.ts";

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

const MONDAY_TO_SUNDAY: readonly Difficulty[] = [1, 2, 2, 3, 3, 4, 5];

/** The level of a day that is written YYYY-MM-DD. Its seed is the date's digits. */
export function dailyOrder(date: string): Order {
  const difficulty = MONDAY_TO_SUNDAY[weekdayOf(date)];
  return { seed: Number(date.replaceAll("-", "")), difficulty, isNarrow: true };
}
