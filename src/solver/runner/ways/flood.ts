/** Generous marks of the cells that can be come to: what they leave out is out of reach. */
import { ROW, Tile } from "../../../components/runner.ts";
import { isOpen, isSolid } from "../../../systems/runner/terrain.ts";
import { hasFooting, isDiggable } from "./cells.ts";

function flood(tiles: Uint8Array, starts: readonly number[], mayDig: boolean, heads?: Uint8Array): Uint8Array {
  const reached = new Uint8Array(tiles.length);
  const dug = new Uint8Array(tiles.length);
  const waiting: number[] = [];
  const isClear = (cell: number): boolean => isOpen(tiles[cell]) || dug[cell] === 1;
  const enter = (cell: number): void => {
    if (reached[cell] === 0) waiting.push(cell);
    reached[cell] = 1;
  };
  const dig = (brick: number): void => {
    if (dug[brick] === 1 || !isDiggable(tiles, brick)) return;
    dug[brick] = 1;
    for (const next of [brick - ROW, brick - 1, brick + 1, brick + ROW]) if (reached[next] === 1) waiting.push(next);
  };
  starts.forEach(enter);
  for (const cell of waiting) {
    const below = cell + ROW;
    if (!isSolid(tiles[below]) || dug[below] === 1) enter(below);
    if (tiles[cell] === Tile.Ladder && isClear(cell - ROW)) enter(cell - ROW);
    if (!hasFooting(tiles, cell) && heads?.[below] !== 1) continue;
    for (let beside = cell - 1; beside <= cell + 1; beside += 2) {
      if (!isClear(beside)) continue;
      enter(beside);
      if (mayDig) dig(beside + ROW);
    }
  }
  return reached;
}

/** As if a dug brick stayed open, and yet could be stood on. `heads` marks the cells in which a guard could bear him. */
export const runnerRange = (tiles: Uint8Array, start: number, heads?: Uint8Array): Uint8Array =>
  flood(tiles, [start], true, heads);

export const guardRange = (tiles: Uint8Array, starts: readonly number[]): Uint8Array => flood(tiles, starts, false);
