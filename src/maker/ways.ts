/** Where one can go on a bare map, and how far it is. */
import { MAX_CELLS, ROW, Tile } from "../components/runner.ts";
import { isFirm, isHandhold, isOpen, isSolid } from "../systems/runner/terrain.ts";

export const FAR = 999;
export const STEPS = [-1, 1, -ROW, ROW] as const;

/** Whether one can step from a cell to the next, which is `step` cells on. */
export type Gait = (tiles: Uint8Array, from: number, step: number) => boolean;

/** Whether one stays in a cell without falling. */
export const holds = (tiles: Uint8Array, cell: number): boolean =>
  isOpen(tiles[cell]) && (isHandhold(tiles[cell]) || isFirm(tiles[cell + ROW]));

/** Running, climbing and falling. */
export const walking: Gait = (tiles, from, step) => {
  if (step === ROW) return !isSolid(tiles[from + ROW]);
  return isOpen(tiles[from + step]) && (step === -ROW ? tiles[from] === Tile.Ladder : holds(tiles, from));
};

/** More than anyone can do without a dig, even over guards' heads: only a ladder leads up, but air is no obstacle. */
export const drifting: Gait = (tiles, from, step) =>
  step === 1 || step === -1 ? isOpen(tiles[from + step]) : walking(tiles, from, step);

function flood(starts: readonly number[], leads: (from: number, step: number) => boolean): Int16Array {
  const distances = new Int16Array(MAX_CELLS).fill(FAR);
  const queue = [...starts];
  for (const start of starts) distances[start] = 0;
  for (const from of queue) {
    for (const step of STEPS) {
      if (distances[from + step] !== FAR || !leads(from, step)) continue;
      distances[from + step] = distances[from] + 1;
      queue.push(from + step);
    }
  }
  return distances;
}

/** The steps to each cell from the nearest start, or `FAR`. */
export const distancesFrom = (tiles: Uint8Array, starts: readonly number[], gait = walking): Int16Array =>
  flood(starts, (from, step) => gait(tiles, from, step));

/** The steps from each cell to a goal, or `FAR`. */
export const distancesTo = (tiles: Uint8Array, goal: number): Int16Array =>
  flood([goal], (to, step) => tiles[to + step] !== Tile.Wall && walking(tiles, to + step, -step));
