/** Looks for a coach's route with a fixed effort, so that every device finds the same one or none. */
import type { RunnerLevel } from "../components/runner.ts";
import { defaultStart } from "../engine/game.ts";
import type { Move } from "../engine/script.ts";
import { runnerGame } from "../games/runner.ts";
import { Budget } from "../solver/budget.ts";
import { carefulManner } from "../solver/runner/manner.ts";
import { movesOf } from "../solver/runner/steps.ts";
import { Sweep } from "../solver/runner/sweep.ts";
import { trim } from "../solver/runner/trim.ts";

export interface Finding {
  readonly moves?: Move[];
  /** The states that it took to find them, or to give up. */
  readonly states: number;
}

const TRIM_STATES = 5000;

export function findRoute(level: RunnerLevel, limit: number): Finding {
  const world = runnerGame.createWorld(level, defaultStart(runnerGame));
  const start = world.bytes.slice();
  const manner = carefulManner(0);
  const budget = new Budget({ seconds: Number.POSITIVE_INFINITY });
  budget.allow(limit);
  const steps = new Sweep(world, manner, budget).run(0, Number.POSITIVE_INFINITY);
  const { states } = budget;
  if (!steps) return { states };
  budget.allow(TRIM_STATES);
  world.bytes.set(start);
  return { moves: movesOf(trim(world, steps, budget, manner), manner), states };
}
