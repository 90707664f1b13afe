import type { RunnerLevel, RunnerWorld } from "../../components/runner.ts";
import { defaultStart } from "../../engine/game.ts";
import { isPlaying, Status, statusOf } from "../../engine/world.ts";
import { runnerGame } from "../../games/runner.ts";
import { Budget } from "../budget.ts";
import type { Solver } from "../solver.ts";
import { search } from "./search.ts";
import { movesOf } from "./steps.ts";

export const runnerSolver: Solver<RunnerLevel, RunnerWorld> = {
  solve(level, world, options) {
    if (!isPlaying(world)) return statusOf(world) === Status.Won ? [] : undefined;
    const budget = new Budget(options);
    const copy = runnerGame.createWorld(level, defaultStart(runnerGame));
    copy.bytes.set(world.bytes);
    const steps = search(copy, budget);
    return steps && movesOf(steps);
  },
};
