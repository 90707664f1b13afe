/** Lays plain floors around the motifs, to an outline that gives the level its shape. */
import { cellAt, columnOf, ROW, Tile } from "../components/runner.ts";
import type { Dice } from "../solver/dice.ts";
import { isOpen } from "../systems/runner/terrain.ts";
import { Claim, type Site } from "./site.ts";

/**
 * Whether a place has floor. `across` runs from -1 at one side to 1 at the other, `down` from 0 in the top storey to 1 at
 * the ground, and `storey` counts from the top.
 */
type Outline = (across: number, down: number, storey: number) => boolean;

const { abs } = Math;

const EVEN_OUTLINES: readonly Outline[] = [
  // A pyramid, two towers, a valley, a diamond, a chequerboard and three towers.
  (across, down) => abs(across) < 0.3 + down * 0.8,
  (across) => abs(across) > 0.3,
  (across, down) => abs(across) > 0.65 - down * 0.8,
  (across, down) => abs(across) < 0.95 - abs(down - 0.4) * 1.2,
  (across, _, storey) => (storey % 2 ? abs(across) > 0.4 : abs(across) < 0.6),
  (across) => abs(across) < 0.25 || abs(across) > 0.6,
];

const OUTLINES: readonly Outline[] = [
  ...EVEN_OUTLINES,
  // A hillside, a switchback, a slanting rift and a tower beside a hall.
  (across, down) => across < down * 1.8 - 0.3,
  (across, _, storey) => (storey % 2 ? across > -0.5 : across < 0.5),
  (across, down) => abs(across + 0.4 - down) > 0.25,
  (across) => abs(across - 0.3) > 0.22,
];

const SHORTEST_FLOOR = 4;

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

/** Thickens a floor from beneath, narrowing at each end that hangs free, for as long as there is headroom under it. */
function underpin(site: Site, floor: readonly number[], layers: number, taper: number): void {
  const { tiles } = site;
  const isHeld = (cell: number): boolean => !isOpen(tiles[cell]) && !isOpen(tiles[cell + ROW]);
  const left = isHeld(floor[0] - 1) ? 0 : taper;
  const right = isHeld(floor[floor.length - 1] + 1) ? 0 : taper;
  const layer = floor.slice(left, floor.length - right).map((cell) => cell + ROW);
  const hasRoom = layer.every((cell) => isFree(site, cell) && tiles[cell + ROW] === Tile.Empty);
  if (layers === 0 || layer.length < 2 || !hasRoom) return;
  for (const cell of layer) site.build(cell, Tile.Brick);
  underpin(site, layer, layers - 1, taper);
}

export function layFloors(site: Site, dice: Dice): void {
  const { tiles, storeys, size } = site;
  const outline = dice.pick(site.isMirrored ? EVEN_OUTLINES : OUTLINES);
  const side = dice.pick([-1, 1]);
  const floors = storeys.slice(0, -1).flatMap((y, storey) => {
    const row = Array.from({ length: size.width }, (_, x) => cellAt(x, y));
    const isWanted = (cell: number): boolean =>
      outline((side * (2 * columnOf(cell) + 1 - size.width)) / size.width, storey / (storeys.length - 1), storey);
    const hasRoom = (cell: number): boolean =>
      isFree(site, cell) && site.isVacant(cell - ROW) && site.isVacant(cell + ROW);
    const adjoinsPiece = (run: number[]): boolean =>
      [run[0] - 1, run[run.length - 1] + 1].some((end) => !isOpen(tiles[end]) && isOpen(tiles[end - ROW]));
    const runs = runsOf(row.filter((cell) => isWanted(cell) && hasRoom(cell)));
    return runs.filter((run) => run.length >= SHORTEST_FLOOR || adjoinsPiece(run));
  });
  for (const cell of floors.flat()) site.build(cell, Tile.Brick);
  const taper = 1 + dice.below(2);
  for (const floor of floors) underpin(site, floor, floor.length < SHORTEST_FLOOR ? 0 : dice.below(3), taper);
}
