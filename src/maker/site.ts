import {
  cellAt,
  columnOf,
  GUARD_SYMBOL,
  type LevelSize,
  MAX_CELLS,
  RUNNER_SYMBOL,
  rowOf,
  TILE_SYMBOLS,
  Tile,
} from "../components/runner.ts";
import type { Outline } from "./outlines.ts";

/** What may still be built in a cell. Each claim allows less than the one before. */
export const Claim = {
  None: 0,
  /** Headroom: ladders, ropes and gold, but no floor. */
  Passage: 1,
  /** Part of a motif, which anything more could spoil. */
  Motif: 2,
} as const;

/** The cells that the actors start in. */
export interface Cast {
  readonly runner: number;
  readonly guards: readonly number[];
}

/** A level under construction, on the game's own grid. */
export class Site {
  readonly tiles = new Uint8Array(MAX_CELLS).fill(Tile.Wall);
  readonly claims = new Uint8Array(MAX_CELLS).fill(Claim.Motif);
  /** Those inside the level, in reading order. */
  readonly cells: number[] = [];
  readonly size: LevelSize;
  /** The rows that floors are laid in, from the top. The last is the ground. */
  readonly storeys: readonly number[];
  /** Whether all that is built appears on both sides. */
  readonly isMirrored: boolean;
  private readonly outline: Outline;

  constructor(size: LevelSize, storeys: readonly number[], outline: Outline, isMirrored: boolean) {
    this.outline = outline;
    this.size = size;
    this.storeys = storeys;
    this.isMirrored = isMirrored;
    for (let y = 0; y < size.height; y++) {
      const tile = y < this.ground ? Tile.Empty : y === this.ground ? Tile.Brick : Tile.Wall;
      for (let x = 0; x < size.width; x++) {
        this.cells.push(cellAt(x, y));
        this.tiles[cellAt(x, y)] = tile;
        this.claims[cellAt(x, y)] = Claim.None;
      }
    }
  }

  get ground(): number {
    return this.storeys[this.storeys.length - 1];
  }

  isInOutline(x: number, storey: number): boolean {
    return this.outline((2 * x + 1 - this.size.width) / this.size.width, storey / (this.storeys.length - 1), storey);
  }

  /** The cell that mirrors this one, or itself if the site is not mirrored. */
  twinOf(cell: number): number {
    return this.isMirrored ? cellAt(this.size.width - 1 - columnOf(cell), rowOf(cell)) : cell;
  }

  build(cell: number, tile: number, claim: number = Claim.None): void {
    for (const at of [cell, this.twinOf(cell)]) {
      this.tiles[at] = tile;
      this.claims[at] = Math.max(this.claims[at], claim);
    }
  }

  /** Whether a cell is empty, and no motif's. */
  isVacant(cell: number): boolean {
    return this.tiles[cell] === Tile.Empty && this.claims[cell] !== Claim.Motif;
  }

  /** The map as text. */
  rows({ runner, guards }: Cast): string[] {
    const { width, height } = this.size;
    const symbols = this.cells.map((cell) =>
      cell === runner ? RUNNER_SYMBOL : guards.includes(cell) ? GUARD_SYMBOL : TILE_SYMBOLS[this.tiles[cell]],
    );
    return Array.from({ length: height }, (_, y) => symbols.slice(y * width, (y + 1) * width).join(""));
  }
}
