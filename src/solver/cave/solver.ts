import type { CaveLevel, CaveWorld } from "../../components/cave.ts";
import { Action, advance, defaultStart } from "../../engine/game.ts";
import type { Move } from "../../engine/script.ts";
import { isPlaying, Status, statusOf } from "../../engine/world.ts";
import { caveGame } from "../../games/cave.ts";
import { searchBestFirst } from "../best-first.ts";
import { Budget } from "../budget.ts";
import type { SolveOptions, Solver } from "../solver.ts";
import { isLost } from "./lost.ts";
import { CavePuzzle, type Manner } from "./puzzle.ts";
import { routeOf } from "./route.ts";

/** Those that a person can copy come first. The last leaves nothing out, so only it can prove that there is no win. */
const MANNERS: readonly Manner[] = [
  { isQuick: false, isBold: true },
  { isQuick: false, isBold: false },
  { isQuick: true, isBold: true },
  { isQuick: true, isBold: false },
];
const FIRST_STATES = 20_000;

function solve(level: CaveLevel, world: CaveWorld, options: SolveOptions): Move[] | undefined {
  if (statusOf(world) === Status.Won) return [];
  const budget = new Budget(options);
  function copy(): CaveWorld {
    const other = caveGame.createWorld(level, defaultStart(caveGame));
    other.bytes.set(world.bytes);
    return other;
  }

  const manners = new Set(isLost(world) ? [] : MANNERS);
  for (let states = FIRST_STATES; manners.has(MANNERS[3]); states *= 3) {
    for (const manner of manners) {
      budget.allow(states);
      if (budget.isSpent) return undefined;
      const model = copy();
      let waits = 0;
      while (!manner.isQuick && isPlaying(model) && !model.components.Rockfall.isOver[0]) {
        advance(caveGame, model, Action.Wait);
        if (model.events.count > 0 || !model.components.Rockfall.isOver[0]) waits++;
      }
      const puzzle = new CavePuzzle(model, manner);
      const steps = searchBestFirst(puzzle, budget, { thrift: 0 });
      if (steps === "exhausted") manners.delete(manner);
      else if (steps) {
        const moves = routeOf(puzzle, [...Array(waits).fill(~Action.Wait), ...steps], copy());
        if (moves) return moves;
        manners.delete(manner);
      }
    }
  }
  options.onObstacle?.("dead-end");
  return undefined;
}

export const caveSolver: Solver<CaveLevel, CaveWorld> = { solve };
