import { type CaveLevel, TILE_SYMBOLS, Tile } from "../../components/cave.ts";
import { minerStart } from "../../games/cave.ts";

/** The most rocks that one blast takes out of a column: those over and under the miner. */
const ROCKS_PER_BLAST = 2;

export function missesGold(tiles: Uint8Array, reached: Uint8Array): boolean {
  for (let cell = 0; cell < tiles.length; cell++) if (tiles[cell] === Tile.Gold && !reached[cell]) return true;
  return false;
}

/**
 * The cells, in reading order, that a miner might ever get to, however quick he is. It is generous: falling rock opens
 * ways and never closes them, and each stick is used everywhere at once. So gold that it leaves out is out of reach.
 * With `sticks` undefined he makes no blast. Otherwise he adds those that he finds, and blasts while he misses gold.
 */
export function possibleReach(tiles: Uint8Array, width: number, start: number, sticks?: number): Uint8Array {
  const reached = new Uint8Array(tiles.length);
  const blasted = new Uint8Array(tiles.length);
  const clearable = new Uint8Array(tiles.length);
  const found = [start];
  let [blasts, sticksFound] = [0, Number(tiles[start] === Tile.Dynamite)];
  reached[start] = 1;

  /** A stack falls as one, so a rock's cell is cleared only if there is room below for it and all that it carries. */
  function findClearable(): void {
    for (let bottom = tiles.length - width; bottom < tiles.length; bottom++) {
      let [room, blastRoom, gapAbove] = [0, 0, bottom];
      for (let cell = bottom; cell >= 0; cell -= width) {
        if (blasted[cell]) blastRoom = blasts * ROCKS_PER_BLAST;
        if (tiles[cell] === Tile.Rock && !blasted[cell]) {
          gapAbove = Math.min(gapAbove, cell);
          while (gapAbove >= 0 && tiles[gapAbove] === Tile.Rock && !blasted[gapAbove]) gapAbove -= width;
          if (cell - gapAbove <= (room + blastRoom) * width) clearable[cell] = 1;
        } else {
          clearable[cell] = 1;
          if (tiles[cell] === Tile.Empty || (tiles[cell] !== Tile.Rock && reached[cell])) room++;
          else if (tiles[cell] !== Tile.Rock) room = blastRoom = 0;
        }
      }
    }
  }

  function visitSides(cell: number, visit: (side: number) => void): void {
    if (cell >= width) visit(cell - width);
    if (cell + width < tiles.length) visit(cell + width);
    if (cell % width > 0) visit(cell - 1);
    if (cell % width < width - 1) visit(cell + 1);
  }

  function enter(cell: number): void {
    if (reached[cell] || !clearable[cell]) return;
    reached[cell] = 1;
    found.push(cell);
    if (tiles[cell] === Tile.Dynamite) sticksFound++;
  }

  function blast(cell: number): void {
    blasted[cell] = 1;
  }

  for (;;) {
    const count = found.length;
    findClearable();
    for (const cell of found) visitSides(cell, enter);
    if (found.length > count) continue;
    if (sticks === undefined || blasts >= sticks + sticksFound || !missesGold(tiles, reached)) return reached;
    blasts++;
    for (const cell of found) visitSides(cell, blast);
  }
}

/** The cells that the miner might get to with no blast. One that it leaves out truly needs dynamite. */
export function reachWithoutBlasting(level: CaveLevel): Uint8Array {
  const width = level.rows[0].length;
  const { x, y } = minerStart(level);
  const cells = level.rows.join("");
  const tiles = new Uint8Array(cells.length).map((_, cell) => Math.max(Tile.Empty, TILE_SYMBOLS.indexOf(cells[cell])));
  return possibleReach(tiles, width, y * width + x);
}
