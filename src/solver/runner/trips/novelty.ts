import { CELL_BITS, columnOf, rowOf } from "../../../components/runner.ts";
import { mix } from "../../hash-table.ts";

/** What is new about a sketched position, from the most interesting. */
export const Novelty = {
  Place: 0,
  /** The holes near him there, or how long they will last. */
  Trench: 1,
  /** A hole that he left somewhere else. */
  FarHole: 2,
  FarHoleAndTrench: 3,
  AllHoles: 4,
  None: 5,
} as const;

/** The holes that are open, from the newest. */
export interface OpenHoles {
  count: number;
  readonly cells: Int16Array;
  readonly closesAt: Int16Array;
}

/** In columns. A hole is near if it is also in his row or the next down. */
const NEAR = 3;
const MAX_BITS = 21;
/** The low bits of a slot hold how long a trench will last, in these ticks. */
const LIFE = { ticks: 32, mask: 15 } as const;
/** Sets of holes differ if their oldest is this much older. */
const AGE_TICKS = 128;

/**
 * Remembers the few facts that make up each position, and not the whole. There are too many sets of holes to try, but a
 * plan seldom turns on more than a trench and one other hole.
 */
export class NoveltyTable {
  private readonly slots = new Int32Array(1 << MAX_BITS);
  private readonly far = new Int32Array(64);
  private shift = 0;

  /** A short search uses only a part, which is quicker to clear and stays in the processor's cache. */
  reset(positions: number): void {
    const bits = Math.min(MAX_BITS, 35 - Math.clz32(positions));
    this.shift = 32 - bits;
    this.slots.fill(0, 0, 1 << bits);
  }

  /** Records a hash, and says whether it is the first time. */
  isNew(hash: number): boolean {
    const at = hash >>> this.shift;
    const isNew = this.slots[at] !== hash;
    this.slots[at] = hash;
    return isNew;
  }

  /** Records the holes that are open at a time. `spot` is a hash of his cell and how far on he is. */
  judgeHoles(spot: number, cell: number, time: number, holes: OpenHoles): number {
    const { far } = this;
    let farCount = 0;
    let near = 0;
    let all = 0;
    let life: number = LIFE.mask;
    let age = 0;
    for (let index = 0; index < holes.count && holes.closesAt[index] > time; index++) {
      const hole = holes.cells[index];
      const left = holes.closesAt[index] - time;
      const hash = mix(7, hole);
      const down = rowOf(hole) - rowOf(cell);
      all ^= hash;
      age = (((left / AGE_TICKS) | 0) << CELL_BITS) + hole;
      if (down < 0 || down > 1 || Math.abs(columnOf(hole) - columnOf(cell)) > NEAR) far[farCount++] = hash;
      else {
        near ^= hash;
        life = Math.min(life, (left / LIFE.ticks) | 0);
      }
    }
    const trench = mix(spot, near);
    let novelty: number = this.isNew(mix(mix(spot + 2, all), age)) ? Novelty.AllHoles : Novelty.None;
    for (let index = 0; index < farCount; index++) {
      if (this.isNew(mix(spot + 1, far[index]))) novelty = Novelty.FarHole;
      if (near !== 0 && this.isNew(mix(trench, far[index]))) novelty = Math.min(novelty, Novelty.FarHoleAndTrench);
    }
    return this.outlasts(trench, life) ? Novelty.Trench : novelty;
  }

  private outlasts(hash: number, life: number): boolean {
    const at = hash >>> this.shift;
    const name = hash & ~LIFE.mask;
    if ((this.slots[at] & ~LIFE.mask) === name && (this.slots[at] & LIFE.mask) >= life) return false;
    this.slots[at] = name | life;
    return true;
  }
}
