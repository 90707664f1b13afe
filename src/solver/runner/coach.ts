/** The solver whose routes a person can copy. */
import type { RunnerLevel, RunnerWorld } from "../../components/runner.ts";
import { defaultStart } from "../../engine/game.ts";
import { isPlaying, Status, statusOf, tickOf } from "../../engine/world.ts";
import { runnerGame } from "../../games/runner.ts";
import { Budget } from "../budget.ts";
import type { Solver } from "../solver.ts";
import { carefulManner } from "./manner.ts";
import { Search } from "./search.ts";
import { findQuickerWin, findWin } from "./solver.ts";
import { movesOf } from "./steps.ts";
import { trim } from "./trim.ts";

/** In ticks. A player may have left a guard too near, or about to be, so he gets the least time that lets him get clear. */
const GRACES = [0, 12, 24, 48, 96, 192] as const;

const POLISH = { searchStates: 25_000, trimStates: 10_000 } as const;

export const runnerCoach: Solver<RunnerLevel, RunnerWorld> = {
  solve(level, world, options) {
    if (!isPlaying(world)) return statusOf(world) === Status.Won ? [] : undefined;
    const budget = new Budget(options);
    const scratch = runnerGame.createWorld(level, defaultStart(runnerGame));
    for (const grace of tickOf(world) === 0 ? [0] : GRACES) {
      if (budget.isSpent) break;
      const manner = carefulManner(tickOf(world) + grace);
      scratch.bytes.set(world.bytes);
      const search = new Search(scratch, manner);
      const win = findWin(search, world.gold, budget);
      if (!win) continue;
      budget.allow(POLISH.searchStates);
      const quicker = findQuickerWin(search, world.gold, win, budget);
      budget.allow(POLISH.trimStates);
      scratch.bytes.set(world.bytes);
      return movesOf(trim(scratch, quicker, budget, manner), manner);
    }
    return undefined;
  },
};
