import { PitsAction, type PitsLevel, type PitsWorld } from "../../components/pits.ts";
import type { SwitchProgram } from "../../components/pits-program.ts";
import { Action } from "../../engine/game.ts";
import { appendMove, type Move, playMoves } from "../../engine/script.ts";
import { Status, statusOf } from "../../engine/world.ts";
import { pitsGame } from "../../games/pits.ts";
import { searchBestFirst } from "../best-first.ts";
import { Budget } from "../budget.ts";
import type { Obstacle, Solver } from "../solver.ts";
import { onlyTalks, powersOf } from "./powers.ts";
import { gemsInPlay, Prospects } from "./prospects.ts";
import { boardOf } from "./pushes/board.ts";
import { searchPushes } from "./pushes/team.ts";
import { PitsPuzzle } from "./puzzle.ts";

/** The actions that win, why there are none, or undefined if the budget ran out. */
type Finding = number[] | Obstacle | undefined;

/** Once there is a win, these searches look for shorter ones. The last is the most thorough, and the likeliest to run out. */
const TIDYING = [
  { thrift: 0.5, isRough: true },
  { thrift: 1, isRough: true },
  { thrift: 1, isRough: false },
] as const;
const TIDYING_STATES = 60_000;

/** If signs or locks may be needed, pushes alone get only this many positions. */
const STATES_BEFORE_SIGNS = 20_000;

const asks = ({ statements }: SwitchProgram): boolean => statements.some(({ command }) => command === "INPUT");

function searchSimulation(world: PitsWorld, budget: Budget): Finding {
  const puzzle = new PitsPuzzle(world);
  const first = searchBestFirst(puzzle, budget, { thrift: 0.2 });
  if (first === "exhausted") return puzzle.wasAsked ? "riddle" : "dead-end";
  if (!first) return undefined;
  let best = puzzle.spell(first);
  for (const { thrift, isRough } of TIDYING) {
    puzzle.isRough = isRough;
    budget.allow(TIDYING_STATES);
    const shorter = searchBestFirst(puzzle, budget, { thrift, under: best.length });
    if (Array.isArray(shorter)) best = puzzle.spell(shorter);
  }
  return best;
}

function find(world: PitsWorld, budget: Budget): Finding {
  const programs = [...world.programs.values()];
  const isLostWith = (some: SwitchProgram[]): boolean =>
    new Prospects(world, powersOf(world, some)).pushesLeft() === Number.POSITIVE_INFINITY;
  if (isLostWith(programs)) return "dead-end";
  const board = boardOf(world);
  if (board) {
    const isQuiet = programs.every(onlyTalks);
    if (!isQuiet) budget.allow(STATES_BEFORE_SIGNS);
    const actions = searchPushes(board, budget);
    // A pit whose plates are covered already still takes a turn to win.
    if (Array.isArray(actions)) return actions.length === 0 ? [Action.Wait] : actions;
    if (actions === "exhausted" && isQuiet && gemsInPlay(world) === 0) return "dead-end";
    if (!isQuiet) budget.allow(Number.POSITIVE_INFINITY);
  }
  const finding = searchSimulation(world, budget);
  return finding ?? (isLostWith(programs.filter((program) => !asks(program))) ? "riddle" : undefined);
}

export const pitsSolver: Solver<PitsLevel, PitsWorld> = {
  solve(level, position, options) {
    if (statusOf(position) === Status.Won) return [];
    const world = pitsGame.createWorld(level, { seed: 0, carry: [] });
    world.bytes.set(position.bytes);
    const finding = find(world, new Budget(options));
    if (typeof finding === "string") options.onObstacle?.(finding);
    if (!Array.isArray(finding)) return undefined;
    const moves: Move[] = [];
    for (const action of finding) {
      appendMove(moves, action === PitsAction.Answer ? { action, ticks: 1, reply: "" } : { action, ticks: 1 });
    }
    world.bytes.set(position.bytes);
    playMoves(pitsGame, world, moves);
    return statusOf(world) === Status.Won ? moves : undefined;
  },
};
