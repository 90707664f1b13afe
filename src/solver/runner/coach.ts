/** The solver whose routes a person can copy. */
import type { RunnerLevel, RunnerWorld } from "../../components/runner.ts";
import { defaultStart } from "../../engine/game.ts";
import { type Move, totalTicks } from "../../engine/script.ts";
import { isPlaying, Status, statusOf, tickOf } from "../../engine/world.ts";
import { runnerGame } from "../../games/runner.ts";
import { Budget } from "../budget.ts";
import type { Solver } from "../solver.ts";
import { carefulManner } from "./manner.ts";
import { thoroughRound } from "./rounds.ts";
import { Search } from "./search.ts";
import { findQuickerWin } from "./solver.ts";
import { movesOf } from "./steps.ts";
import { Sweep } from "./sweep.ts";
import { trim } from "./trim.ts";

/** In ticks. A player may have left a guard too near, or about to be, so he gets the least time that lets him get clear. */
const GRACES = [0, 12, 24, 48, 96, 192] as const;

/** Rounds build on each other, until this many in a row get no further. */
const STALE_ROUNDS = 2;

/** Rounds and sweeps take turns of this many states, since each wins levels that the other cannot. */
const TURN = { rounds: 60_000, sweep: 200_000 } as const;

/** What is spent on making a win better to watch: brisk rounds, sweeps, then cuts. */
const POLISH = { searchStates: 10_000, sweeps: 3, sweepStates: 70_000, trimStates: 15_000 } as const;

/** A win that took this many states has kept the player waiting long enough, and gets no sweeps. */
const PATIENCE_STATES = 180_000;

function findWin(search: Search, sweep: Sweep, gold: readonly number[], budget: Budget): Move[] | undefined {
  let lead: Search["furthest"] | undefined;
  let staleRounds = 0;
  let sweeps = 0;
  let sweepAt = budget.states + TURN.rounds;
  for (let number = 0; !budget.isSpent && !search.isExhausted; number++) {
    const win = search.run(thoroughRound(number, gold, lead ? [] : search.hardestGold), budget, lead?.steps);
    if (win) return win;
    staleRounds = lead && search.furthest.stage >= lead.stage ? staleRounds + 1 : 0;
    lead = staleRounds < STALE_ROUNDS ? search.furthest : undefined;
    if (budget.states < sweepAt) continue;
    budget.allow(TURN.sweep);
    const swept = sweep.run(sweeps++, Number.POSITIVE_INFINITY);
    if (swept) return swept;
    budget.allow(Number.POSITIVE_INFINITY);
    sweepAt = budget.states + TURN.rounds;
  }
  return undefined;
}

function sweepForQuickerWin(sweep: Sweep, win: Move[], budget: Budget): Move[] {
  let best = win;
  for (let number = 0; number < POLISH.sweeps && !budget.isSpent; number++) {
    const other = sweep.run(number, totalTicks(best));
    if (other && totalTicks(other) <= totalTicks(best)) best = other;
  }
  return best;
}

export const runnerCoach: Solver<RunnerLevel, RunnerWorld> = {
  solve(level, world, options) {
    if (!isPlaying(world)) return statusOf(world) === Status.Won ? [] : undefined;
    const budget = new Budget(options);
    const scratch = runnerGame.createWorld(level, defaultStart(runnerGame));
    for (const grace of tickOf(world) === 0 ? [0] : GRACES) {
      const manner = carefulManner(tickOf(world) + grace);
      scratch.bytes.set(world.bytes);
      const search = new Search(scratch, manner);
      const sweep = new Sweep(scratch, manner, budget);
      let win = findWin(search, sweep, world.gold, budget);
      if (!win) continue;
      // Cuts come first as well as last, so that a search which runs out of time has had the surest gain.
      const cut = (steps: readonly Move[]): Move[] => {
        budget.allow(POLISH.trimStates);
        scratch.bytes.set(world.bytes);
        return [...trim(scratch, steps, budget, manner)];
      };
      budget.allow(POLISH.searchStates);
      win = cut(findQuickerWin(search, world.gold, win, budget));
      budget.allow(Math.min(POLISH.sweepStates, PATIENCE_STATES - budget.states));
      return movesOf(cut(sweepForQuickerWin(sweep, win, budget)), manner);
    }
    return undefined;
  },
};
