import {
  cellAt,
  isAwaitingReply,
  isGhost,
  isInside,
  isItem,
  isPushable,
  type PitsWorld,
  playerCell,
  Tile,
} from "../../components/pits.ts";
import { createEventLog } from "../../engine/events.ts";
import { Action, type Point } from "../../engine/game.ts";
import { isPlaying } from "../../engine/world.ts";
import { canEnter, wouldPull } from "./movement.ts";
import { act } from "./turn.ts";

const DIRECTIONS = [Action.Left, Action.Right, Action.Up, Action.Down];

/** A belt can keep moving things into his way, so a walk is only planned afresh so many times. */
const MAX_REPLANS = 16;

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

function fewestPushes(world: PitsWorld, start: number, goal: number): number[] | undefined {
  const tried = new Set<number>();
  let layer = [{ cell: start, actions: [] as number[], bytes: world.bytes.slice() }];
  while (layer.length > 0) {
    const reached = new Map<number, (typeof layer)[number]>();
    for (const { cell, actions, bytes } of layer) {
      for (const direction of DIRECTIONS) {
        const to = cell + world.steps[direction];
        const push = to * DIRECTIONS.length + direction;
        if (tried.has(push)) continue;
        world.bytes.set(bytes);
        if (to !== goal && world.components.Grid.ground[to] === Tile.Switch) continue;
        const more = pushOnce(world, cell, direction);
        if (!more || actions.length + more.length >= (reached.get(push)?.actions.length ?? Infinity)) continue;
        reached.set(push, { cell: to, actions: [...actions, ...more], bytes: world.bytes.slice() });
      }
    }
    for (const push of reached.keys()) tried.add(push);
    layer = [...reached.values()].sort((a, b) => a.actions.length - b.actions.length);
    const done = layer.find(({ cell }) => cell === goal);
    if (done) return done.actions;
  }
  return undefined;
}

/** The actions that bring the barrel or box on one tile to another in the fewest pushes, disturbing nothing else. */
export function pushTo(world: PitsWorld, from: Point, to: Point): number[] | undefined {
  if (!isInside(world, from.x, from.y) || !isInside(world, to.x, to.y) || isGhost(world)) return undefined;
  const [start, goal] = [cellAt(world, from.x, from.y), cellAt(world, to.x, to.y)];
  if (!isPushable(world.components.Grid.object[start])) return undefined;
  return rehearse(world, (trial) => (start === goal ? [] : fewestPushes(trial, start, goal)));
}
