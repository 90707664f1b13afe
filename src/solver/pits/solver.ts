import { Item, isAwaitingReply, PitsAction, type PitsLevel, type PitsWorld } from "../../components/pits.ts";
import type { SwitchProgram } from "../../components/pits-program.ts";
import { Action } from "../../engine/game.ts";
import { appendMove, type Move, playMoves } from "../../engine/script.ts";
import { Status, statusOf } from "../../engine/world.ts";
import { pitsGame } from "../../games/pits.ts";
import { activeItemsOf } from "../../systems/pits/readers.ts";
import { searchBestFirst } from "../best-first.ts";
import { Budget } from "../budget.ts";
import type { Obstacle, Solver } from "../solver.ts";
import { powersOf } from "./powers.ts";
import { gemsInPlay, Prospects } from "./prospects.ts";
import { boardOf } from "./pushes/board.ts";
import { searchPushes } from "./pushes/team.ts";
import { PitsPuzzle } from "./puzzle.ts";

/** The actions that win, why there are none, or undefined if the budget ran out. */
type Finding = number[] | Obstacle | undefined;

/** Positions to spend on a shorter win, once there is one. */
const TIDYING_STATES = 100_000;

const asks = ({ statements }: SwitchProgram): boolean => statements.some(({ command }) => command === "INPUT");
const onlyTalks = ({ statements }: SwitchProgram): boolean =>
  statements.every(
    (statement) =>
      !("changes" in statement || "swaps" in statement || "register" in statement) && statement.command !== "END",
  );

function searchSimulation(world: PitsWorld, budget: Budget): Finding {
  const puzzle = new PitsPuzzle(world);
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

function find(world: PitsWorld, budget: Budget): Finding {
  const programs = [...world.programs.values()];
  const isLostWith = (some: SwitchProgram[]): boolean =>
    new Prospects(world, powersOf(world, some)).pushesLeft() === Number.POSITIVE_INFINITY;
  if (isLostWith(programs)) return "dead-end";
  const isCalm =
    programs.every(onlyTalks) &&
    !isAwaitingReply(world) &&
    !activeItemsOf(world).slice(0, Item.YellowGem).includes(true);
  const board = isCalm ? boardOf(world) : undefined;
  if (board) {
    const actions = searchPushes(board, budget);
    // A pit that starts with its plates covered still takes a turn to win.
    if (actions !== "exhausted") return actions?.length === 0 ? [Action.Wait] : actions;
    if (gemsInPlay(world) === 0) return "dead-end";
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
