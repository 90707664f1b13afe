import {
  cellAt,
  columnOf,
  isAwaitingReply,
  isFixed,
  isGhost,
  isInside,
  isItem,
  isPushable,
  NOWHERE,
  type PitsWorld,
  playerCell,
  rowOf,
  Tile,
} from "../../components/pits.ts";
import { createEventLog } from "../../engine/events.ts";
import { Action, type Point } from "../../engine/game.ts";
import { isPlaying } from "../../engine/world.ts";
import { canEnter, wouldPull } from "./movement.ts";
import { playerTile } from "./readers.ts";
import { act } from "./turn.ts";

const DIRECTIONS = [Action.Left, Action.Right, Action.Up, Action.Down];

/** A belt can keep moving things into his way, so a walk is only planned afresh so many times. */
const MAX_REPLANS = 16;

/** More than any walk, so that saving steps never costs a push. */
const STEPS_WORTH_A_PUSH = 1_000_000;

/** Each position tried costs a few passes over the grid, so a larger level gets fewer before the search gives up. */
const MAX_CELLS_SEARCHED = 1_000_000;

const canAct = (world: PitsWorld): boolean => isPlaying(world) && !isAwaitingReply(world);

/** Tries moves on the real world, then puts every byte back. */
function rehearse(world: PitsWorld, plan: (world: PitsWorld) => number[] | undefined): number[] | undefined {
  const saved = world.bytes.slice();
  try {
    return canAct(world) ? plan({ ...world, events: createEventLog() }) : undefined;
  } finally {
    world.bytes.set(saved);
  }
}

/** Whether a step moves nothing, and presses nothing short of the goal. */
function isQuiet(world: PitsWorld, from: number, direction: number, goal: number): boolean {
  const { ground, object } = world.components.Grid;
  const to = from + world.steps[direction];
  if (to === goal && object[to] === Tile.Sign) return true;
  if (!canEnter(world, to) || wouldPull(world, from, direction)) return false;
  return to === goal || isGhost(world) || ground[to] !== Tile.Switch;
}

/** The shortest quiet way across the level as it stands. */
function route(world: PitsWorld, goal: number, mayPickUp: boolean): number[] | undefined {
  const start = playerCell(world);
  const arrivals = new Map<number, number>([[start, Action.Wait]]);
  for (const [cell] of arrivals) {
    if (cell === goal) break;
    if (cell !== start && !mayPickUp && isItem(world.components.Grid.ground[cell])) continue;
    for (const direction of DIRECTIONS) {
      const next = cell + world.steps[direction];
      if (!arrivals.has(next) && isQuiet(world, cell, direction, goal)) arrivals.set(next, direction);
    }
  }
  if (!arrivals.has(goal)) return undefined;
  const path: number[] = [];
  for (let cell = goal; cell !== start; cell -= world.steps[path[path.length - 1]]) {
    path.push(arrivals.get(cell) as number);
  }
  return path.reverse();
}

/** Walks there by the real rules, planning again whenever a belt or a program changes the way. */
function walk(world: PitsWorld, goal: number): number[] | undefined {
  const taken: number[] = [];
  if (playerCell(world) === goal) return taken;
  for (let plans = 0; plans < MAX_REPLANS; plans++) {
    const path = route(world, goal, false) ?? route(world, goal, true);
    if (!path) return undefined;
    for (const direction of path) {
      if (!isQuiet(world, playerCell(world), direction, goal)) break;
      const next = playerCell(world) + world.steps[direction];
      act(world, direction, "");
      taken.push(direction);
      if (next === goal || !isPlaying(world)) return taken;
      if (isAwaitingReply(world)) return undefined;
      if (playerCell(world) !== next) break;
    }
  }
  return undefined;
}

/**
 * The actions that take the player to a tile without pushing, pulling or pressing anything on the way. He goes round
 * gems and keys if he can. For a sign, the last action bumps it.
 */
export function walkTo(world: PitsWorld, tile: Point): number[] | undefined {
  if (!isInside(world, tile.x, tile.y)) return undefined;
  return rehearse(world, (trial) => walk(trial, cellAt(world, tile.x, tile.y)));
}

/** Walks behind the object on a cell and pushes it once. */
function pushOnce(world: PitsWorld, cell: number, direction: number): number[] | undefined {
  const { object } = world.components.Grid;
  const step = world.steps[direction];
  const isReady = (): boolean =>
    isPushable(object[cell]) && object[cell + step] === Tile.Nothing && object[cell - step] === Tile.Nothing;
  const approach = isReady() ? walk(world, cell - step) : undefined;
  if (!approach || !canAct(world) || playerCell(world) !== cell - step || !isReady()) return undefined;
  if (wouldPull(world, cell - step, direction)) return undefined;
  act(world, direction, "");
  return [...approach, direction];
}

/** A way to have pushed the object as far as `cell`. */
interface Attempt {
  readonly cell: number;
  readonly pushes: number;
  readonly actions: number[];
  readonly bytes: Uint8Array;
}

/** A* over pushes, preferring short walks between equals. Distance counts double there, or an open room is all ties. */
function fewestPushes(world: PitsWorld, start: number, goal: number): number[] | undefined {
  const distance = (cell: number): number =>
    Math.abs(columnOf(world, cell) - columnOf(world, goal)) + Math.abs(rowOf(world, cell) - rowOf(world, goal));
  const cost = ({ cell, pushes, actions }: Attempt): number =>
    (pushes + distance(cell)) * STEPS_WORTH_A_PUSH + actions.length + 2 * distance(cell);
  // Keyed by the last push: where the object went, and which way.
  const open = new Map<number, Attempt>([
    [NOWHERE, { cell: start, pushes: 0, actions: [], bytes: world.bytes.slice() }],
  ]);
  const closed = new Set<number>();
  while (open.size > 0 && closed.size * world.components.Grid.ground.length < MAX_CELLS_SEARCHED) {
    const [key, best] = [...open].reduce((a, b) => (cost(b[1]) < cost(a[1]) ? b : a));
    if (best.cell === goal) return best.actions;
    open.delete(key);
    closed.add(key);
    for (const direction of DIRECTIONS) {
      const cell = best.cell + world.steps[direction];
      const push = cell * DIRECTIONS.length + direction;
      world.bytes.set(best.bytes);
      if (closed.has(push) || (cell !== goal && world.components.Grid.ground[cell] === Tile.Switch)) continue;
      const more = pushOnce(world, best.cell, direction);
      if (!more) continue;
      const next = { cell, pushes: best.pushes + 1, actions: [...best.actions, ...more], bytes: world.bytes.slice() };
      const rival = open.get(push);
      if (!rival || cost(next) < cost(rival)) open.set(push, next);
    }
  }
  return undefined;
}

/** The actions that bring the barrel or box on one tile to another in the fewest pushes, disturbing nothing else. */
export function pushTo(world: PitsWorld, from: Point, to: Point): number[] | undefined {
  if (!isInside(world, from.x, from.y) || !isInside(world, to.x, to.y) || isGhost(world)) return undefined;
  const [start, goal] = [cellAt(world, from.x, from.y), cellAt(world, to.x, to.y)];
  const { object } = world.components.Grid;
  if (!isPushable(object[start]) || isFixed(object[goal])) return undefined;
  return rehearse(world, (trial) => fewestPushes(trial, start, goal));
}

/** One step along the axis on which a tile is further off, or a wait if he is on it. */
export function stepTowards(world: PitsWorld, tile: Point): number[] {
  const { x, y } = playerTile(world);
  const [right, down] = [tile.x - x, tile.y - y];
  if (Math.abs(down) > Math.abs(right)) return [down < 0 ? Action.Up : Action.Down];
  return [right === 0 ? Action.Wait : right < 0 ? Action.Left : Action.Right];
}

/** A tile beside him is stepped at, whatever is on it, so a barrel there is pushed. */
export function stepOrWalkTo(world: PitsWorld, tile: Point): number[] | undefined {
  const { x, y } = playerTile(world);
  return Math.abs(tile.x - x) + Math.abs(tile.y - y) <= 1 ? stepTowards(world, tile) : walkTo(world, tile);
}
