import { isPlaying, Status, statusOf } from "../../engine/world.ts";
import type { Budget } from "../budget.ts";
import { Dice } from "../dice.ts";
import { minerCell } from "./lost.ts";
import type { CavePuzzle } from "./puzzle.ts";

/** Changes to think of, for each pair of steps, since the last that helped. Most are ruled out unplayed. */
const PATIENCE = 30;
/** About what it costs, in states of the search, to play a step here and to think of a thousand changes. */
const STATES_PER_STEP = 0.1;
const STATES_PER_THOUSAND = 10;

/** The position before a step, and the moves that led to it. */
interface Stop {
  readonly bytes: Uint8Array;
  readonly cell: number;
  readonly moves: number;
}

/**
 * Shortens a win as one would a delivery round: it reverses, swaps and drops runs of steps, and keeps each change that
 * still wins and is no longer. The puzzle is put back as it was.
 */
export function tidy(puzzle: CavePuzzle, win: readonly number[], budget: Budget): number[] {
  const { world } = puzzle;
  const dice = new Dice(1);
  const stopAt = (moves: number): Stop => ({ bytes: world.bytes.slice(), cell: minerCell(world), moves });
  const stops = [stopAt(0)];
  let steps: number[] = [];

  function adopt(changed: readonly number[], from: number): void {
    stops.length = from + 1;
    world.bytes.set(stops[from].bytes);
    for (let at = from; isPlaying(world); at++) stops.push(stopAt(stops[at].moves + puzzle.play(changed[at])));
    steps = changed.slice(0, stops.length - 1);
  }

  /** Whether other steps win, and are level with the present ones from where the two join up. */
  function isAsGood(changed: readonly number[], from: number, to: number): boolean {
    const dropped = steps.length - changed.length;
    let [at, moves] = [from, stops[from].moves];
    world.bytes.set(stops[from].bytes);
    for (; at < changed.length && isPlaying(world); at++) {
      moves += puzzle.play(changed[at]);
      if (moves > stops[Math.min(Math.max(at + dropped, to) + 1, steps.length)].moves) break;
    }
    budget.charge((at - from) * STATES_PER_STEP);
    return statusOf(world) === Status.Won && moves <= stops[steps.length].moves;
  }

  /** The fewest moves between the ends of two steps, were there no rock. Nothing follows the last. */
  function gap(first: number, second: number): number {
    if (second >= steps.length) return 0;
    const [from, to] = [stops[first + 1].cell, stops[second + 1].cell];
    const { width } = world;
    return Math.abs((from % width) - (to % width)) + Math.abs(Math.floor(from / width) - Math.floor(to / width));
  }

  const movesOf = (step: number): number => (step < steps.length ? stops[step + 1].moves - stops[step].moves : 0);
  /** Short runs are likeliest. */
  const runUpTo = (limit: number): number => dice.below(1 + dice.below(1 + dice.below(limit + 1)));

  adopt(win, 0);
  for (let tries = 0; tries < PATIENCE * steps.length ** 2 && !budget.isSpent; tries++) {
    if (tries % 1000 === 999) budget.charge(STATES_PER_THOUSAND);
    const from = dice.below(steps.length);
    const middle = from + 1 + dice.below(steps.length - from);
    const to = middle + runUpTo(steps.length - middle);
    const isDropped = to === from + 1;
    const runs = [
      [middle, to - 1],
      [from, middle - 1],
    ].filter(([first, last]) => first <= last && !isDropped);
    let [previous, saving] = [from - 1, movesOf(from) + movesOf(to) + (middle < to ? movesOf(middle) : 0)];
    for (const run of runs) {
      if (dice.below(2) === 0 || middle === to) run.reverse();
      saving -= gap(previous, run[0]);
      previous = run[1];
    }
    if (saving < gap(previous, to)) continue;

    const moved = runs.flatMap(([first, last]) =>
      first <= last ? steps.slice(first, last + 1) : steps.slice(last, first + 1).reverse(),
    );
    const changed = [...steps.slice(0, from), ...moved, ...steps.slice(to)];
    if (!isAsGood(changed, from, to)) continue;
    const before = stops[steps.length].moves;
    adopt(changed, from);
    if (stops[steps.length].moves < before) tries = 0;
  }
  world.bytes.set(stops[0].bytes);
  return steps;
}
