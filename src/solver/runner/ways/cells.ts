/** Small questions about cells, which the rest of the planning shares. */
import { cellAt, columnOf, NOWHERE, ROW, type RunnerWorld, rowOf, Tile } from "../../../components/runner.ts";
import { isFirm, isHandhold } from "../../../systems/runner/terrain.ts";

/** Whether whoever is in a cell stays there without a guard under him. */
export const hasFooting = (tiles: Uint8Array, cell: number): boolean =>
  isHandhold(tiles[cell]) || isFirm(tiles[cell + ROW]);

export const isDiggable = (tiles: Uint8Array, cell: number): boolean =>
  tiles[cell] === Tile.Brick && !isHandhold(tiles[cell - ROW]);

/** A guard cannot walk into a brick. He comes to the cell above it, and falls in if it is dug. */
export const approachTo = (tiles: Uint8Array, cell: number): number => (tiles[cell] === Tile.Brick ? cell - ROW : cell);

export const gapBetween = (a: number, b: number): number =>
  Math.abs(columnOf(a) - columnOf(b)) + Math.abs(rowOf(a) - rowOf(b));

export const withLadder = (tiles: Uint8Array): Uint8Array =>
  tiles.map((tile) => (tile === Tile.HiddenLadder ? Tile.Ladder : tile));

export const withoutHoles = (tiles: Uint8Array): Uint8Array =>
  tiles.map((tile) => (tile === Tile.Hole ? Tile.Brick : tile));

export function cellsWhere(tiles: Uint8Array, holds: (cell: number) => boolean): number[] {
  const cells: number[] = [];
  for (let cell = ROW; cell < tiles.length - ROW; cell++)
    if (tiles[cell] !== Tile.Wall && holds(cell)) cells.push(cell);
  return cells;
}

export const topRow = ({ size }: RunnerWorld): number[] => Array.from({ length: size.width }, (_, x) => cellAt(x, 0));

export const runnerCell = (world: RunnerWorld): number => world.components.Position.cell[world.runner];

/** Where the guards are. One who is in a hole counts as above it. */
export const guardCells = ({ guards, components, startTiles }: RunnerWorld): number[] =>
  guards.map((guard) => approachTo(startTiles, components.Position.cell[guard])).filter((cell) => cell !== NOWHERE);

/** 0 for a cell that is no hole. */
export function ticksLeftIn({ components: { Hole, Terrain } }: RunnerWorld, cell: number): number {
  return Terrain.tile[cell] === Tile.Hole ? Hole.ticksLeft[Hole.cell.indexOf(cell)] : 0;
}
