/** Shortest ways through a level's terrain, in which every hole is still floor. */
import {
  CELL_STEP,
  columnOf,
  MAX_CELLS,
  ROW,
  type RouteMap,
  rowOf,
  type Shortcuts,
  Tile,
} from "../../components/runner.ts";
import { Action } from "../../engine/game.ts";
import { isFirm, isHandhold, isOpen, isSolid } from "./terrain.ts";

/** A value in `RouteMap.ways` is `None`, or `Step` plus a direction. */
export const Way = { None: 0, Step: 1 } as const;

/** Equally short ways are taken in this order. */
const PREFERENCE: readonly number[] = [Action.Down, Action.Up, Action.Left, Action.Right];

/** An extra bit in `RouteMap.exits`: a guard can stay here without falling. */
const RESTS = 1 << Action.Wait;

/** A plan for every goal would grow with the square of the area. When this many are made, they are all forgotten. */
const MAX_PLANS = 256;

// Scratch space for one search at a time.
const queue = new Int16Array(MAX_CELLS);
const isFound = new Uint8Array(MAX_CELLS);

export const leads = (exits: Uint8Array, cell: number, direction: number): boolean =>
  ((exits[cell] >> direction) & 1) === 1;

/** Whether a cell is open, with nothing in the terrain to hold a guard up. */
export const isMidAir = (exits: Uint8Array, cell: number): boolean => exits[cell] === 1 << Action.Down;

function exitsFrom(tiles: Uint8Array, cell: number): number {
  if (isSolid(tiles[cell])) return 0;
  let exits = isSolid(tiles[cell + ROW]) ? 0 : 1 << Action.Down;
  if (!isHandhold(tiles[cell]) && !isFirm(tiles[cell + ROW])) return exits;
  if (isOpen(tiles[cell - 1])) exits |= 1 << Action.Left;
  if (isOpen(tiles[cell + 1])) exits |= 1 << Action.Right;
  if (tiles[cell] === Tile.Ladder && isOpen(tiles[cell - ROW])) exits |= 1 << Action.Up;
  return exits | RESTS;
}

export function createRouteMap(tiles: Uint8Array): RouteMap {
  const exits = new Uint8Array(tiles.length);
  let goals = 1;
  for (let cell = 0; cell < tiles.length; cell++) {
    exits[cell] = exitsFrom(tiles, cell);
    if (exits[cell] !== 0) goals++;
  }
  const ways = new Uint8Array(Math.min(goals, MAX_PLANS) * tiles.length);
  return { exits, ways, planEnds: new Int32Array(tiles.length), used: 0 };
}

/** Breadth-first search along the exits. Leaves the cells found in `queue`, nearest first. */
function flood(exits: Uint8Array, start: number): number {
  isFound.fill(0, 0, exits.length);
  isFound[start] = 1;
  queue[0] = start;
  let found = 1;
  for (let next = 0; next < found; next++) {
    const cell = queue[next];
    for (let direction: number = Action.Left; direction <= Action.Down; direction++) {
      const other = cell + CELL_STEP[direction];
      if (!leads(exits, cell, direction) || isFound[other] === 1) continue;
      isFound[other] = 1;
      queue[found++] = other;
    }
  }
  return found;
}

/** Writes every cell's first step towards a goal into `ways`, from index `at`. */
export function planWays({ exits, ways }: RouteMap | Shortcuts, goal: number, at: number): void {
  ways.fill(Way.None, at, at + exits.length);
  ways[at + goal] = Way.Step + Action.Wait;
  queue[0] = goal;
  // Breadth first from the goal, a ring of equally distant cells at a time.
  for (let ringStart = 0, found = 1; ringStart < found; ) {
    const ringEnd = found;
    for (let rank = 0; rank < PREFERENCE.length; rank++) {
      const direction = PREFERENCE[rank];
      const step = CELL_STEP[direction];
      for (let index = ringStart; index < ringEnd; index++) {
        const cell = queue[index] - step;
        if (!leads(exits, cell, direction) || ways[at + cell] !== Way.None) continue;
        ways[at + cell] = Way.Step + direction;
        queue[found++] = cell;
      }
    }
    ringStart = ringEnd;
  }
}

function squaredDistance(a: number, b: number): number {
  const across = columnOf(a) - columnOf(b);
  const down = rowOf(a) - rowOf(b);
  return across * across + down * down;
}

/** Lower is nearer. Ties go to the lowest cell, so that the best place cannot change as a guard walks towards it. */
export const nearness = (cell: number, goal: number): number => squaredDistance(cell, goal) * MAX_CELLS + cell;

function nearestRestingPlace(exits: Uint8Array, from: number, goal: number): number {
  const found = flood(exits, from);
  let best = from;
  let bestRank = 0x3fffffff;
  for (let index = 0; index < found; index++) {
    const cell = queue[index];
    const rank = nearness(cell, goal);
    if ((exits[cell] & RESTS) === 0 || rank >= bestRank) continue;
    best = cell;
    bestRank = rank;
  }
  return best;
}

/** Where the plan for a goal begins in `ways`, until the next call. */
function planFor(map: RouteMap, goal: number): number {
  if (map.planEnds[goal] === 0) addPlan(map, goal);
  return map.planEnds[goal] - map.exits.length;
}

function addPlan(map: RouteMap, goal: number): void {
  if (map.used === map.ways.length) {
    map.planEnds.fill(0);
    map.used = 0;
  }
  planWays(map, goal, map.used);
  map.used += map.exits.length;
  map.planEnds[goal] = map.used;
}

/** The first step of a shortest way to a goal or, if there is none, to the nearest place that can be reached. */
export function stepTowards(map: RouteMap, from: number, goal: number): number {
  const way = map.ways[planFor(map, goal) + from];
  if (way !== Way.None) return way - Way.Step;
  const step = stepTowards(map, from, nearestRestingPlace(map.exits, from, goal));
  map.ways[planFor(map, goal) + from] = Way.Step + step;
  return step;
}

/** Lists the cells that can be walked to, nearest first, into `cells`. Returns how many. */
export function listWalkable(map: RouteMap, from: number, cells: Int16Array): number {
  const found = flood(map.exits, from);
  for (let index = 0; index < found; index++) cells[index] = queue[index];
  return found;
}
