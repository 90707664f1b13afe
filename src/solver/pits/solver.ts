import { PitsAction, type PitsLevel, type PitsWorld } from "../../components/pits.ts";
import { appendMove, type Move, playMoves } from "../../engine/script.ts";
import { Status, statusOf } from "../../engine/world.ts";
import { pitsGame } from "../../games/pits.ts";
import { searchBestFirst } from "../best-first.ts";
import { Budget } from "../budget.ts";
import type { Obstacle, Solver } from "../solver.ts";
import { PitsPuzzle } from "./puzzle.ts";

/** Positions to spend on a shorter win, once there is one. */
const TIDYING_STATES = 100_000;

function searchSimulation(world: PitsWorld, budget: Budget): number[] | Obstacle | undefined {
  const puzzle = new PitsPuzzle(world);
  if (puzzle.estimate() === Number.POSITIVE_INFINITY) return "dead-end";
  const first = searchBestFirst(puzzle, budget, { thrift: 0.2 });
  if (first === "exhausted") return puzzle.wasAsked ? "riddle" : "dead-end";
  if (!first) return undefined;
  puzzle.isRough = false;
  budget.allow(TIDYING_STATES);
  const shortest = searchBestFirst(puzzle, budget, { thrift: 1 });
  return (Array.isArray(shortest) ? shortest : first).flatMap((step) => {
    const actions = puzzle.spell(step);
    puzzle.play(step);
    return actions;
  });
}

export const pitsSolver: Solver<PitsLevel, PitsWorld> = {
  solve(level, position, options) {
    const world = pitsGame.createWorld(level, { seed: 0, carry: [] });
    world.bytes.set(position.bytes);
    if (statusOf(world) === Status.Won) return [];
    const found = searchSimulation(world, new Budget(options));
    if (typeof found === "string") options.onObstacle?.(found);
    if (!Array.isArray(found)) return undefined;
    const moves: Move[] = [];
    for (const action of found) {
      appendMove(moves, action === PitsAction.Answer ? { action, ticks: 1, reply: "" } : { action, ticks: 1 });
    }
    world.bytes.set(position.bytes);
    playMoves(pitsGame, world, moves);
    return statusOf(world) === Status.Won ? moves : undefined;
  },
};
