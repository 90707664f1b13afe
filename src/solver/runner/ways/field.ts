/** Distances to a goal from every cell, worked out backwards. They ignore time, so they only guide. */
import { MAX_CELLS, ROW, Tile } from "../../../components/runner.ts";
import { isOpen, isSolid } from "../../../systems/runner/terrain.ts";
import { hasFooting, isDiggable } from "./cells.ts";

export const FAR = 2000;

/** What is added for each move that is more than a step, in tiles of walking. `FAR` forbids one. */
export interface Tolls {
  /** Dropping into a brick that he digs. */
  readonly dig: number;
  /** Entering a brick from the side or from below, which must have been dug before. */
  readonly tunnel: number;
  /** Stepping off a cell with nothing under it but, perhaps, a guard. */
  readonly head: number;
}

export const GUARD_TOLLS: Tolls = { dig: FAR, tunnel: FAR, head: 12 };

const queue = new Int16Array(MAX_CELLS);
const isQueued = new Uint8Array(MAX_CELLS);

export const emptyField = (tiles: Uint8Array): Int16Array => new Int16Array(tiles.length).fill(FAR);

/** Fills in a field from those of its cells that are less than `FAR`. */
export function spread(field: Int16Array, tiles: Uint8Array, tolls: Tolls): Int16Array {
  let last = 0;
  const offer = (cell: number, distance: number): void => {
    if (distance >= field[cell] || tiles[cell] === Tile.Wall) return;
    field[cell] = distance;
    if (isQueued[cell] === 0) queue[last++ % MAX_CELLS] = cell;
    isQueued[cell] = 1;
  };
  for (let cell = 0; cell < field.length; cell++) {
    if (field[cell] === FAR) continue;
    queue[last++] = cell;
    isQueued[cell] = 1;
  }
  for (let first = 0; first < last; first++) {
    const cell = queue[first % MAX_CELLS];
    isQueued[cell] = 0;
    const distance = field[cell] + 1;
    const needsDig = isDiggable(tiles, cell);
    if (needsDig || !isSolid(tiles[cell])) offer(cell - ROW, needsDig ? distance + tolls.dig : distance);
    if (!needsDig && !isOpen(tiles[cell])) continue;
    const entered = needsDig ? distance + tolls.tunnel : distance;
    if (tiles[cell + ROW] === Tile.Ladder) offer(cell + ROW, entered);
    for (let side = cell - 1; side <= cell + 1; side += 2) {
      offer(side, hasFooting(tiles, side) ? entered : entered + tolls.head);
    }
  }
  return field;
}

export function fieldTo(goals: readonly number[], tiles: Uint8Array, tolls: Tolls): Int16Array {
  const field = emptyField(tiles);
  for (const goal of goals) field[goal] = 0;
  return spread(field, tiles, tolls);
}

/** The cells of a shortest way down a field, which ends where the field began. `firstSide` breaks ties: -1 or 1. */
export function wayDown(
  field: Int16Array,
  tiles: Uint8Array,
  tolls: Tolls,
  start: number,
  firstSide: number,
): number[] {
  const way = [start];
  for (const cell of way) {
    const costTo = (next: number): number => {
      const isBrick = tiles[next] === Tile.Brick;
      if (next === cell + ROW) return isBrick ? 1 + tolls.dig : 1;
      if (next === cell - ROW && tiles[cell] !== Tile.Ladder) return FAR;
      return 1 + (isBrick ? tolls.tunnel : 0) + (hasFooting(tiles, cell) ? 0 : tolls.head);
    };
    const next = [firstSide * ROW, firstSide, -firstSide, -firstSide * ROW]
      .map((step) => cell + step)
      .find((other) => field[other] + costTo(other) === field[cell]);
    if (next !== undefined) way.push(next);
  }
  return way;
}
