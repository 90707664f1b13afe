import type { RunnerLevel, RunnerWorld } from "../../components/runner.ts";
import { defaultStart } from "../../engine/game.ts";
import { type Move, totalTicks } from "../../engine/script.ts";
import { isPlaying, Status, statusOf } from "../../engine/world.ts";
import { runnerGame } from "../../games/runner.ts";
import { Budget } from "../budget.ts";
import type { Solver } from "../solver.ts";
import { Campaign } from "./campaign.ts";
import { TIGHT } from "./manner.ts";
import { briskRound, thoroughRound } from "./rounds.ts";
import { Search } from "./search.ts";
import { movesOf } from "./steps.ts";
import { trim } from "./trim.ts";

/** What is spent on making a win better to watch: brisk rounds, then cuts. */
const POLISH = { rounds: 4, searchStates: 25_000, trimStates: 10_000 } as const;

/** Rounds win most plain levels at once, so they have half of the states up to `first`, and a share of the rest. */
const ROUNDS = { first: 30_000, share: 0.1 } as const;

function findWin(search: Search, world: RunnerWorld, budget: Budget): Move[] | undefined {
  const campaign = new Campaign(world, search, budget);
  let roundStates = 0;
  for (let number = 0; !budget.isSpent && !search.isExhausted; ) {
    const before = budget.states;
    const isRound = roundStates <= Math.min(before / 2, ROUNDS.first + before * ROUNDS.share);
    const win = isRound
      ? search.run(thoroughRound(number++, world.gold, search.hardestGold), budget)
      : campaign.march();
    if (win) return win;
    if (isRound) roundStates += budget.states - before;
  }
  return undefined;
}

export function findQuickerWin(search: Search, gold: readonly number[], win: Move[], budget: Budget): Move[] {
  let best = win;
  for (let number = 0; number < POLISH.rounds && !budget.isSpent; number++) {
    const other = search.run(briskRound(number, gold), budget);
    if (other && totalTicks(other) < totalTicks(best)) best = other;
  }
  return best;
}

export const runnerSolver: Solver<RunnerLevel, RunnerWorld> = {
  solve(level, world, options) {
    if (!isPlaying(world)) return statusOf(world) === Status.Won ? [] : undefined;
    const budget = new Budget(options);
    const scratch = runnerGame.createWorld(level, defaultStart(runnerGame));
    scratch.bytes.set(world.bytes);
    const search = new Search(scratch, TIGHT);
    const win = findWin(search, scratch, budget);
    if (!win) return undefined;
    budget.allow(POLISH.searchStates);
    const quicker = findQuickerWin(search, world.gold, win, budget);
    budget.allow(POLISH.trimStates);
    scratch.bytes.set(world.bytes);
    return movesOf(trim(scratch, quicker, budget));
  },
};
