import { MAX_CELLS } from "../../../components/runner.ts";
import { isOpen } from "../../../systems/runner/terrain.ts";
import { cellsWhere } from "./cells.ts";
import { guardRange } from "./flood.ts";

/** A corner is less than this part of the level, and cannot be walked out of. */
const CORNER_SHARE = 1 / 4;
/** The failures that make a corner a dead end, and those that are forgiven once he has got out of it. */
const Failures = { Enough: 3, Forgiven: 8 } as const;

/** Learns the corners that he never gets out of, although a survey says that he could. */
export class DeadEnds {
  private readonly failures = new Int32Array(MAX_CELLS);
  private readonly tiles: Uint8Array;
  private readonly largest: number;

  constructor(tiles: Uint8Array) {
    this.tiles = tiles;
    this.largest = cellsWhere(tiles, (cell) => isOpen(tiles[cell])).length * CORNER_SHARE;
  }

  has(cell: number): boolean {
    return this.failures[cell] >= Failures.Enough;
  }

  noteFailure(from: number): void {
    for (const cell of this.cornerAt(from)) this.failures[cell]++;
  }

  noteSuccess(from: number, to: number): void {
    const corner = this.cornerAt(from);
    if (!corner.includes(to) && !this.has(to)) for (const cell of corner) this.failures[cell] = -Failures.Forgiven;
  }

  private cornerAt(start: number): number[] {
    const range = guardRange(this.tiles, [start]);
    const cells = cellsWhere(this.tiles, (cell) => range[cell] === 1);
    return cells.length < this.largest ? cells : [];
  }
}
