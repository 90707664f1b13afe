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
import { tidy } from "./tidy.ts";

/** It leaves nothing out, so only it can prove that there is no win. */
const THOROUGH: Manner = { isQuick: true, care: "thorough" };
/** Those that a person can copy come first. */
const MANNERS: readonly Manner[] = [
  { isQuick: false, care: "bold" },
  { isQuick: false, care: "wary" },
  { isQuick: false, care: "thorough" },
  { isQuick: true, care: "bold" },
  THOROUGH,
];
/** The states that each manner has in the first round, and how many times more in each next one. */
const FIRST_STATES = 10_000;
const GROWTH = 4;
const TIDYING_STATES = 15_000;

/** Lets the rocks land, and gives the steps that it took. A tick in which nothing stirs is not one. */
function waitForRest(world: CaveWorld): number[] {
  const { Rockfall } = world.components;
  const waits: number[] = [];
  while (isPlaying(world) && !Rockfall.isOver[0]) {
    advance(caveGame, world, Action.Wait);
    if (world.events.count > 0 || !Rockfall.isOver[0]) waits.push(~Action.Wait);
  }
  return waits;
}

function solve(level: CaveLevel, world: CaveWorld, options: SolveOptions): Move[] | undefined {
  if (statusOf(world) === Status.Won) return [];
  const budget = new Budget(options);

  function copyOfWorld(): CaveWorld {
    const copy = caveGame.createWorld(level, defaultStart(caveGame));
    copy.bytes.set(world.bytes);
    return copy;
  }

  function attempt(manner: Manner): Move[] | "exhausted" | undefined {
    const model = copyOfWorld();
    const waits = manner.isQuick ? [] : waitForRest(model);
    const puzzle = new CavePuzzle(model, manner);
    const steps = isPlaying(model) ? searchBestFirst(puzzle, budget, { thrift: 0 }) : [];
    if (!Array.isArray(steps)) return steps;
    budget.allow(TIDYING_STATES);
    return routeOf(puzzle, [...waits, ...tidy(puzzle, steps, budget)], copyOfWorld());
  }

  const manners = new Set(isLost(world) ? [] : MANNERS);
  for (let states = FIRST_STATES; manners.has(THOROUGH); states *= GROWTH) {
    for (const manner of manners) {
      budget.allow(states);
      if (budget.isSpent) return undefined;
      const result = attempt(manner);
      if (result === "exhausted") manners.delete(manner);
      else if (result) return result;
    }
  }
  options.onObstacle?.("dead-end");
  return undefined;
}

export const caveSolver: Solver<CaveLevel, CaveWorld> = { solve };
