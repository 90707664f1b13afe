import { Square } from "./board.ts";
import { cellOf, Way, type Yard } from "./yard.ts";

/** The distance to what cannot be reached. It is more than all real distances together. */
export const FAR = 1 << 22;
const MAX_KNOWN_DISTANCES = 1 << 19;
const ANY_SIDE = 0b1111;

/** How far a barrel is from each target, if it were the only one that can move. */
export interface Distances {
  /** A row for each cell, with a column for each target. */
  readonly table: Int32Array;
  /** The stances from which some target can be reached. */
  readonly alive: Uint8Array;
}

/** `frozen` barrels count as walls. He must end on one of the `sides` of the target. It clears the yard. */
export function measure(
  yard: Yard,
  targets: readonly number[],
  way: Way,
  frozen: readonly number[],
  sides = ANY_SIDE,
  table: Int32Array = new Int32Array(yard.squares.length * targets.length),
): Distances {
  const { squares, pushes, stances, board } = yard;
  const alive = new Uint8Array(squares.length * 4);
  table.fill(FAR);
  yard.setOut(frozen);
  for (const [column, target] of targets.entries()) {
    table[target * targets.length + column] = 0;
    table[(board.shelf + column) * targets.length + column] = 0;
    if (squares[target] !== Square.Free) continue;
    alive.fill(1, target * 4, target * 4 + 4);
    yard.chart(target);
    for (let index = yard.haul(target, sides, -way as Way) - 1; index >= 0; index--) {
      const cell = cellOf(stances[index]);
      if (cell !== target) table[cell * targets.length + column] = pushes[stances[index]] - 1;
      for (let stance = cell * 4; stance < cell * 4 + 4; stance++) if (pushes[stance] !== 0) alive[stance] = 1;
    }
  }
  return { table, alive };
}

/** What a search in one direction aims for: the plates, or going back from the win, where the barrels began. */
export class Course {
  readonly way: Way;
  readonly targets: readonly number[];
  readonly isTarget: Uint8Array;
  /** With nothing frozen. */
  readonly open: Distances;
  private readonly yard: Yard;
  private readonly known = new Map<string, Distances>();
  /** Holds the known tables. New arrays for them would pile up faster than they are collected. */
  private room: Int32Array | undefined;

  constructor(yard: Yard, way: Way) {
    const { board } = yard;
    this.yard = yard;
    this.way = way;
    this.targets = way === Way.Push ? board.plates : board.barrels;
    this.isTarget = board.walls.map((_, cell) => Number(this.targets.includes(cell)));
    this.open = measure(yard, this.targets, way, []);
  }

  /** Undefined if a barrel is frozen off its target. */
  around(frozen: number[]): Distances | undefined {
    if (frozen.length === 0) return this.open;
    if (!frozen.every((cell) => this.isTarget[cell])) return undefined;
    const key = String.fromCharCode(...frozen.sort((a, b) => a - b));
    const known = this.known.get(key);
    if (known) return known;
    const { length } = this.open.table;
    this.room ??= new Int32Array(Math.max(length, MAX_KNOWN_DISTANCES));
    if ((this.known.size + 1) * length > this.room.length) this.known.clear();
    const table = this.room.subarray(this.known.size * length, (this.known.size + 1) * length);
    const distances = measure(this.yard, this.targets, this.way, frozen, ANY_SIDE, table);
    this.known.set(key, distances);
    return distances;
  }
}
