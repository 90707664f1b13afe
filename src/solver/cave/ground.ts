import { type CaveWorld, Tile } from "../../components/cave.ts";
import { Action, STEP_X, STEP_Y } from "../../engine/game.ts";

/** No cell: what lies beyond the edge, or holds up no rock. */
export const NOWHERE = -1;

export const isItem = (tile: number): boolean => tile === Tile.Gold || tile === Tile.Dynamite;

/** A copy of a cave's tiles on which to ask "what if?". Its rocks fall at once. */
export class Ground {
  readonly width: number;
  readonly tiles: Uint8Array;
  /** For each direction's action, the cell that it leads to from each cell. */
  readonly beside: Int16Array[];

  constructor({ width, height }: CaveWorld, tiles: Uint8Array = new Uint8Array(width * height)) {
    this.width = width;
    this.tiles = tiles;
    this.beside = STEP_X.map((_, way) =>
      Int16Array.from(tiles, (_, cell) => {
        const x = (cell % width) + STEP_X[way];
        const y = Math.floor(cell / width) + STEP_Y[way];
        return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : NOWHERE;
      }),
    );
  }

  /** Brings every rock in a cell's column to rest, on the miner if he is in their way. */
  settle(cell: number, miner = NOWHERE): void {
    const { tiles, width } = this;
    let floor = tiles.length - width + (cell % width);
    for (let at = floor; at >= 0; at -= width) {
      if (tiles[at] === Tile.Rock) {
        tiles[at] = Tile.Empty;
        tiles[floor] = Tile.Rock;
        floor -= width;
      } else if (tiles[at] !== Tile.Empty || at === miner) {
        floor = at - width;
      }
    }
  }

  /** Becomes the cave as it will be once the miner has left a cell. Gives the cells that he can go down to first. */
  leave(tiles: Uint8Array, cell: number): number[] {
    const shaft = [cell];
    for (let at = cell + this.width; tiles[at] === Tile.Empty; at += this.width) shaft.push(at);
    this.tiles.set(tiles);
    this.tiles[cell] = Tile.Empty;
    this.settle(cell);
    return shaft;
  }

  isOpen(cell: number): boolean {
    return cell !== NOWHERE && this.tiles[cell] !== Tile.Rock;
  }

  /** Whether rocks will fall when a cell is vacated. */
  isLoaded(cell: number): boolean {
    return cell >= this.width && this.tiles[cell - this.width] === Tile.Rock;
  }

  /** Whether a cell has a wall on either side. */
  isPit(cell: number): boolean {
    return !this.isOpen(this.beside[Action.Left][cell]) && !this.isOpen(this.beside[Action.Right][cell]);
  }

  /** The open cells in or beside some others. */
  exitsFrom(shaft: readonly number[]): number[] {
    const exits: number[] = [];
    for (const cell of shaft) for (const cells of this.beside) if (this.isOpen(cells[cell])) exits.push(cells[cell]);
    return exits;
  }

  /** Whether the rocks that came down in a shaft part open cells that have no short way round to each other. */
  isParted(shaft: readonly number[]): boolean {
    const { tiles, width, beside } = this;
    const sides = this.exitsFrom(shaft.filter((cell) => tiles[cell] === Tile.Rock));
    if (sides.length === 0) return false;
    const joined = new Set([sides.find((cell) => !this.isLoaded(cell)) ?? sides[0]]);
    for (const cell of joined) {
      if (this.isLoaded(cell)) continue;
      for (let way: number = Action.Left; way <= Action.Down; way++) {
        const next = beside[way][cell];
        if (this.isOpen(next) && Math.abs((next % width) - (shaft[0] % width)) <= 1) joined.add(next);
      }
    }
    return sides.some((cell) => !joined.has(cell));
  }
}
