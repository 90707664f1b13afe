/** How the rounds of a search differ. What is hard for one is often easy for another. */
import type { Boredom } from "../frontier.ts";
import { mix } from "../hash-table.ts";
import { power } from "../power.ts";
import { WAIT_TICKS } from "./steps.ts";

/** Weights that steer a round. They add to a step's rank, and the lowest rank goes first. */
export interface Style extends Boredom {
  /** For each tile between the runner and the gold that he is making for. */
  readonly distance: number;
  /** For each tile by which a guard is too near that gold, so that he lures guards away. */
  readonly rival: number;
  /** For each open hole, so that he digs only with a reason. */
  readonly hole: number;
  /** For each tile's worth of time that he has spent on this stage. */
  readonly delay: number;
  /** In tiles: how near a guard must be to make the runner's circumstances new. */
  readonly guardRange: number;
  /** The ticks of a wait, from every second position. */
  readonly longWait: number;
}

export interface Round {
  /** Breaks ties. */
  readonly number: number;
  readonly style: Style;
  /** It gives up after keeping this many positions without getting any further. */
  readonly patience: number;
  /** Added to the distance of each piece of gold, by entity, to change the order in which they are taken. */
  readonly handicaps: readonly number[];
}

export const BALANCED: Style = {
  distance: 1,
  rival: 0,
  hole: 1,
  delay: 0,
  guardRange: 3,
  longWait: WAIT_TICKS,
  place: 8,
  spot: 10,
  focus: 2.5,
};

const STYLES: readonly Style[] = [
  BALANCED,
  { ...BALANCED, place: 12, rival: 3, longWait: 48 },
  { ...BALANCED, guardRange: 5, hole: 0, longWait: 48 },
  { ...BALANCED, rival: 2, hole: 0, focus: 1.5 },
  { ...BALANCED, place: 16, spot: 6, longWait: 36, focus: 1.5 },
];

const BRISK: Style = { ...BALANCED, distance: 2, hole: 4, delay: 0.5, place: 4, spot: 4 };

/** Most rounds that win do so soon, so many short ones beat one long one. They lengthen for levels that need it. */
const PATIENCE = { first: 6000, growth: 1.15, brisk: 4000 } as const;

/** In tiles: the most that chance adds to the distance of a piece of gold, and what is added if it is not urgent. */
const HANDICAP = { chance: 12, notUrgent: 50 } as const;

export function handicapsFor(number: number, gold: readonly number[], urgent: readonly number[]): number[] {
  const handicaps: number[] = [];
  for (const piece of gold) {
    handicaps[piece] = number === 0 ? 0 : (mix(number << 10, piece) >>> 8) % (HANDICAP.chance + 1);
    if (urgent.length > 0 && !urgent.includes(piece)) handicaps[piece] += HANDICAP.notUrgent;
  }
  return handicaps;
}

/** A round that looks for any win. Two in three go first for the gold that defeated the round before. */
export function thoroughRound(number: number, gold: readonly number[], hardest: readonly number[]): Round {
  return {
    number,
    style: STYLES[number % STYLES.length],
    patience: PATIENCE.first * power(PATIENCE.growth, number),
    handicaps: handicapsFor(number, gold, number % 3 === 0 ? [] : hardest),
  };
}

/** A round that finds direct wins, but is slow to see that it must wait or go the long way round. */
export function briskRound(number: number, gold: readonly number[]): Round {
  return { number, style: BRISK, patience: PATIENCE.brisk, handicaps: handicapsFor(number, gold, []) };
}
