/** Estimates how far the runner is from each cell. It ignores guards and time, so it only ever guides the search. */
import { CELL_STEP, CELLS, ROW, type RunnerWorld, Stance, Tile } from "../../components/runner.ts";
import { Action } from "../../engine/game.ts";
import { isFirm, isHandhold, isOpen } from "../../systems/runner/terrain.ts";

export const UNREACHED = 0x7fff;

/** In tiles of walking. */
const DIG_COST = 2;
/** Crossing an open hole means waiting for a guard or the brick to fill it. */
const HOLE_CROSSING_COST = 6;

// Scratch space for one survey at a time.
const distance = new Int16Array(CELLS);
/** For a brick, the distance to the nearest place from which it can be dug. */
const digDistance = new Int16Array(CELLS);
const RING = 1024;
const waiting = new Int16Array(RING);
const isWaiting = new Uint8Array(CELLS);
let waitingEnd = 0;

function revisit(cell: number): void {
  if (isWaiting[cell] === 1) return;
  isWaiting[cell] = 1;
  waiting[waitingEnd++ & (RING - 1)] = cell;
}

function enter(tiles: Uint8Array, cell: number, from: number): void {
  let cost = from + 1;
  if (!isOpen(tiles[cell])) cost = Math.max(from, digDistance[cell]) + 1 + DIG_COST;
  if (cost >= distance[cell]) return;
  distance[cell] = cost;
  revisit(cell);
}

function digUnder(tiles: Uint8Array, cell: number, from: number): void {
  const brick = cell + ROW;
  if (tiles[brick] !== Tile.Brick || from >= digDistance[brick] || isHandhold(tiles[cell])) return;
  if (!isOpen(tiles[cell]) && digDistance[cell] === UNREACHED) return;
  digDistance[brick] = from;
  for (let direction: number = Action.Left; direction <= Action.Down; direction++) {
    const neighbour = brick + CELL_STEP[direction];
    if (distance[neighbour] !== UNREACHED) revisit(neighbour);
  }
}

/**
 * Distances from where the runner is now, by the checker's generous rule: a brick that he can get to dig is both floor
 * and hole. The array is overwritten by the next survey.
 */
export function survey(world: RunnerWorld): Int16Array {
  const { Position, Motion, Terrain } = world.components;
  const { digsFromLadders, runnerClimbsOut } = world.tuning;
  const tiles = Terrain.tile;
  let start = Position.cell[world.runner];
  if (Motion.stance[world.runner] === Stance.Falling && tiles[start + ROW] === Tile.Hole) start += ROW;
  distance.fill(UNREACHED);
  digDistance.fill(UNREACHED);
  distance[start] = 0;
  waitingEnd = 0;
  revisit(start);
  for (let next = 0; next < waitingEnd; next++) {
    const cell = waiting[next & (RING - 1)];
    isWaiting[cell] = 0;
    const tile = tiles[cell];
    const below = tiles[cell + ROW];
    let here = distance[cell];
    if (below === Tile.FalseBrick) digDistance[cell + ROW] = 0;
    enter(tiles, cell + ROW, here);
    const climbs = tile === Tile.Ladder || (runnerClimbsOut && (tile === Tile.Hole || tile === Tile.Brick));
    if (climbs && tiles[cell - ROW] !== Tile.FalseBrick) enter(tiles, cell - ROW, here);
    const hangs = isHandhold(tile);
    if (!hangs && !isFirm(below)) {
      if (below !== Tile.Hole) continue;
      if (cell !== start) here += HOLE_CROSSING_COST;
    }
    for (let beside = cell - 1; beside <= cell + 1; beside += 2) {
      if (tiles[beside] === Tile.FalseBrick) continue;
      enter(tiles, beside, here);
      if (!hangs || digsFromLadders) digUnder(tiles, beside, here);
    }
  }
  return distance;
}
