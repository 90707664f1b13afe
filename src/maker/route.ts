/** Looks for a coach's route with a fixed effort, so that every device finds the same one or none. */
import type { RunnerWorld } from "../components/runner.ts";
import { Action, defaultStart } from "../engine/game.ts";
import { appendMove, type Move, playMoves } from "../engine/script.ts";
import { Status, statusOf } from "../engine/world.ts";
import { runnerGame } from "../games/runner.ts";
import { Budget } from "../solver/budget.ts";
import { carefulManner, type Manner } from "../solver/runner/manner.ts";
import { isDig, movesOf } from "../solver/runner/steps.ts";
import { Sweep } from "../solver/runner/sweep.ts";
import { trim } from "../solver/runner/trim.ts";
import type { Draft } from "./compose.ts";
import { sensibleSteps } from "./sensible-steps.ts";

export interface Finding {
  readonly moves?: Move[];
  /** The states that it took to find them, or to give up. */
  readonly states: number;
}

const TRIM_STATES = 3000;

/** The search digs freely, in case it helps. Any dig that the win can do without becomes a wait. */
function dropIdleDigs(world: RunnerWorld, { game }: Manner, win: readonly Move[]): Move[] {
  const moves: Move[] = [];
  for (const [index, move] of win.entries()) {
    let kept = move;
    if (isDig(move.action)) {
      const here = world.bytes.slice();
      const wait = { ...move, action: Action.Wait };
      playMoves(game, world, [wait, ...win.slice(index + 1)]);
      if (statusOf(world) === Status.Won) kept = wait;
      world.bytes.set(here);
    }
    playMoves(game, world, [kept]);
    appendMove(moves, kept);
  }
  return moves;
}

export function findRoute({ level, pieces }: Draft, limit: number, onStates?: (states: number) => void): Finding {
  const world = runnerGame.createWorld(level, defaultStart(runnerGame));
  const start = world.bytes.slice();
  const manner = carefulManner(0);
  const budget = new Budget({ seconds: Number.POSITIVE_INFINITY, onProgress: ({ states }) => onStates?.(states) });
  budget.allow(limit);
  const steps = new Sweep(world, manner, budget, sensibleSteps(world, pieces)).run(0, Number.POSITIVE_INFINITY);
  const { states } = budget;
  if (!steps) return { states };
  budget.allow(TRIM_STATES);
  world.bytes.set(start);
  const moves = movesOf(trim(world, steps, budget, manner), manner);
  world.bytes.set(start);
  return { moves: dropIdleDigs(world, manner, moves), states };
}
