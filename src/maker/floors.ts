/** Lays plain floors around the motifs, within the outline. */
import { cellAt, columnOf, ROW, rowOf, Tile } from "../components/runner.ts";
import type { Dice } from "../solver/dice.ts";
import { isOpen } from "../systems/runner/terrain.ts";
import { Claim, type Site } from "./site.ts";

const SHORTEST_FLOOR = 4;
const LONGEST_BANK = 9;

/** The unbroken runs among cells that are in reading order. */
export function runsOf(cells: readonly number[]): number[][] {
  const runs: number[][] = [];
  for (const [index, cell] of cells.entries()) {
    if (cells[index - 1] === cell - 1) runs[runs.length - 1].push(cell);
    else runs.push([cell]);
  }
  return runs;
}

const isFree = (site: Site, cell: number): boolean => site.claims[cell] === Claim.None && site.isVacant(cell);

const adjoinsPiece = ({ tiles }: Site, floor: readonly number[]): boolean =>
  [floor[0] - 1, floor[0] + floor.length].some((end) => !isOpen(tiles[end]) && isOpen(tiles[end - ROW]));

/** Thickens a floor from beneath, narrowing at each end that hangs free, for as long as there is headroom under it. */
function underpin(site: Site, floor: readonly number[], layers: number, taper: number, tile: number): void {
  const { tiles } = site;
  const isHeld = (cell: number): boolean => !isOpen(tiles[cell]) && !isOpen(tiles[cell + ROW]);
  const left = isHeld(floor[0] - 1) ? 0 : taper;
  const right = isHeld(floor[floor.length - 1] + 1) ? 0 : taper;
  const layer = floor.slice(left, floor.length - right).map((cell) => cell + ROW);
  const hasRoom = layer.every((cell) => isFree(site, cell) && tiles[cell + ROW] === Tile.Empty);
  if (layers === 0 || layer.length < 2 || !hasRoom) return;
  for (const cell of layer) site.build(cell, tile);
  underpin(site, layer, layers - 1, taper, tile);
}

/** Makes a short floor of the lowest storey into a bank that stands on the ground, and must be climbed over. */
function bankUp(site: Site, floor: readonly number[]): boolean {
  const depth = site.ground - rowOf(floor[0]) - 1;
  const bank = floor.flatMap((cell) => Array.from({ length: depth }, (_, down) => cell + (down + 1) * ROW));
  const fits = depth < 4 && floor.length <= LONGEST_BANK && bank.every((cell) => isFree(site, cell));
  if (fits) for (const cell of bank) site.build(cell, Tile.Brick);
  return fits;
}

export function layFloors(site: Site, dice: Dice): void {
  const { storeys, size } = site;
  const floors = storeys.slice(0, -1).flatMap((y, storey) => {
    const row = Array.from({ length: size.width }, (_, x) => cellAt(x, y));
    const hasRoom = (cell: number): boolean =>
      isFree(site, cell) && site.isVacant(cell - ROW) && site.isVacant(cell + ROW);
    const runs = runsOf(row.filter((cell) => site.isInOutline(columnOf(cell), storey) && hasRoom(cell)));
    return runs.filter((run) => run.length >= SHORTEST_FLOOR || adjoinsPiece(site, run));
  });
  for (const cell of floors.flat()) site.build(cell, Tile.Brick);
  const taper = 1 + dice.below(2);
  const footing = dice.pick([Tile.Brick, Tile.Brick, Tile.Wall]);
  for (const floor of floors) {
    if (floor.length < SHORTEST_FLOOR || site.twinOf(floor[0]) < floor[0]) continue;
    if (dice.below(3) === 0 && bankUp(site, floor)) continue;
    // Stone against a motif would blur its shape.
    underpin(site, floor, dice.below(3), taper, adjoinsPiece(site, floor) ? Tile.Brick : footing);
  }
}
