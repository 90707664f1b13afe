/** The 1983 guard's choice. He plans no route: he looks along his row, and rates each way off it by the row it ends in. */
import { CELL_BITS, columnOf, ROW, type RunnerWorld, rowOf, Tile } from "../../components/runner.ts";
import { Action } from "../../engine/game.ts";
import { guardIn } from "./crowd.ts";
import { isFalling } from "./gravity.ts";
import { isHandhold, isSolid, setOf } from "./terrain.ts";

// He takes a dug hole for the brick that it was, which is why traps work.
const BLOCKING = setOf(Tile.Brick, Tile.Wall, Tile.Hole);
const FOOTING = BLOCKING | setOf(Tile.Ladder);
/** Blind spots: in the runner's own row he also trusts a rope or gold to bear him. */
const FOOTING_IN_A_CHASE = FOOTING | setOf(Tile.Rope, Tile.Gold);
const EMPTY = setOf(Tile.Empty, Tile.HiddenLadder);

/** Lower scores are better. */
const Score = { Above: 100, Below: 200, NoWay: 1000 } as const;

const isIn = (set: number, tile: number): boolean => ((set >> tile) & 1) === 1;

export function scanForRunner(world: RunnerWorld, guard: number): number {
  const { Position, Hunter } = world.components;
  const from = Position.cell[guard];
  const goal = Position.cell[world.runner];
  if (rowOf(from) === rowOf(goal) && seemsWalkable(world, from, goal) && !isFalling(world, world.runner)) {
    return goal < from ? Action.Left : Action.Right;
  }
  const question = (rowOf(goal) << CELL_BITS) + from;
  if (Hunter.scanned[guard] !== question) {
    Hunter.scanned[guard] = question;
    Hunter.way[guard] = bestWayOff(world, from, rowOf(goal));
  }
  return Hunter.way[guard];
}

/** He looks only at what is underfoot, so a wall between them does not put him off. */
function seemsWalkable(world: RunnerWorld, from: number, goal: number): boolean {
  const { tile } = world.components.Terrain;
  const step = goal < from ? -1 : 1;
  for (let cell = from; cell !== goal; cell += step) {
    if (isHandhold(tile[cell]) || isIn(FOOTING_IN_A_CHASE, tile[cell + ROW])) continue;
    if (guardIn(world, cell + ROW) === 0) return false;
  }
  return true;
}

/** The first of equals wins: down, up, left, right. */
function bestWayOff(world: RunnerWorld, from: number, goalRow: number): number {
  const down = scoreDown(world, from, goalRow, 0);
  const up = scoreUp(world, from, goalRow, 0);
  if (down === 0) return Action.Down;
  if (up === 0) return Action.Up;
  const left = scoreSide(world, from, goalRow, -1);
  const right = scoreSide(world, from, goalRow, 1);
  const best = Math.min(down, up, left, right);
  if (best === Score.NoWay) return Action.Wait;
  if (best === down) return Action.Down;
  if (best === up) return Action.Up;
  return best === left ? Action.Left : Action.Right;
}

/** The best score in his stretch to the left (-1) or right (1). All its ways begin alike, so their order is no matter. */
function scoreSide(world: RunnerWorld, from: number, goalRow: number, side: number): number {
  const { tile } = world.components.Terrain;
  let best: number = Score.NoWay;
  for (let cell = from + side, columns = 1; columns < best && !isSolid(tile[cell]); cell += side, columns++) {
    best = Math.min(best, scoreDown(world, cell, goalRow, columns), scoreUp(world, cell, goalRow, columns));
    if (!isHandhold(tile[cell]) && !isIn(FOOTING, tile[cell + ROW])) break;
  }
  return best;
}

function scoreDown(world: RunnerWorld, from: number, goalRow: number, columns: number): number {
  const { tile } = world.components.Terrain;
  if (isIn(BLOCKING, tile[from + ROW])) return Score.NoWay;
  let cell = from;
  while (!isIn(BLOCKING, tile[cell + ROW])) {
    if (rowOf(cell) >= goalRow && !isIn(EMPTY, tile[cell]) && hasSideExit(world, cell)) break;
    cell += ROW;
  }
  return scoreOf(rowOf(cell), goalRow, columns);
}

function scoreUp(world: RunnerWorld, from: number, goalRow: number, columns: number): number {
  const { tile } = world.components.Terrain;
  if (tile[from] !== Tile.Ladder) return Score.NoWay;
  let cell = from;
  while (tile[cell] === Tile.Ladder && rowOf(cell) > 0) {
    cell -= ROW;
    if (rowOf(cell) <= goalRow && hasSideExit(world, cell)) break;
  }
  return scoreOf(rowOf(cell), goalRow, columns);
}

function scoreOf(row: number, goalRow: number, columns: number): number {
  if (row === goalRow) return columns;
  return row < goalRow ? Score.Above + goalRow - row : Score.Below + row - goalRow;
}

/** A wall with something under it passes for an exit, but the ring round the level does not. */
function hasSideExit(world: RunnerWorld, cell: number): boolean {
  const { tile } = world.components.Terrain;
  const column = columnOf(cell);
  return (column > 0 && isExit(tile, cell - 1)) || (column < world.size.width - 1 && isExit(tile, cell + 1));
}

const isExit = (tiles: Uint8Array, cell: number): boolean =>
  tiles[cell] === Tile.Rope || isIn(FOOTING, tiles[cell + ROW]);
