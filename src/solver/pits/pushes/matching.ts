import { FAR } from "./distances.ts";

const UNREACHED = 1 << 29;

/** The cheapest way to give each barrel a target of its own, kept up to date by the Hungarian method. */
export class Matching {
  /** After `release`: for each target, the least that the other barrels cost if they leave it free. */
  readonly without: Int32Array;
  total = 0;
  private table: Int32Array = new Int32Array(0);
  private readonly size: number;
  /** The cell of each target's barrel, or 0. */
  private readonly owner: Int16Array;
  private readonly price: Int32Array;
  private readonly via: Int16Array;
  private readonly open: Int16Array;
  private readonly marks: Uint8Array;

  constructor(size: number, cells: number) {
    this.size = size;
    this.without = new Int32Array(size);
    this.owner = new Int16Array(size);
    this.price = new Int32Array(size);
    this.via = new Int16Array(size);
    this.open = new Int16Array(size);
    this.marks = new Uint8Array(cells);
  }

  /** Only the barrels that have moved since the last call cost time. The total is at least `FAR` if there is no way. */
  match(barrels: Int16Array, table: Int32Array): number {
    const { owner, marks, size, price } = this;
    if (table !== this.table || this.total >= FAR) {
      owner.fill(0);
      price.fill(0);
    }
    this.table = table;
    for (let index = 0; index < size; index++) marks[barrels[index]] = 1;
    for (let target = 0; target < size; target++) {
      if (marks[owner[target]]) marks[owner[target]] = 0;
      else owner[target] = 0;
    }
    for (let index = 0; index < size; index++) if (marks[barrels[index]]) this.add(barrels[index]);
    this.total = 0;
    for (let target = size - 1; target >= 0; target--) {
      this.total += table[owner[target] * size + target];
      // Only differences matter, and prices would otherwise fall until they overflowed.
      price[target] -= price[0];
    }
    return this.total;
  }

  private add(barrel: number): void {
    const { table, size, owner, price, via, open, without: cost } = this;
    this.marks[barrel] = 0;
    for (let target = 0; target < size; target++) {
      cost[target] = table[barrel * size + target] - price[target];
      via[target] = -1;
      open[target] = target;
    }
    let left = size;
    let last = this.takeNearest(left--);
    while (owner[last] !== 0) {
      const row = owner[last] * size;
      const base = cost[last] - table[row + last] + price[last];
      for (let index = 0; index < left; index++) {
        const target = open[index];
        const through = base + table[row + target] - price[target];
        if (through >= cost[target]) continue;
        cost[target] = through;
        via[target] = last;
      }
      last = this.takeNearest(left--);
    }
    for (let index = left; index < size; index++) price[open[index]] += cost[open[index]] - cost[last];
    for (; via[last] >= 0; last = via[last]) owner[last] = owner[via[last]];
    owner[last] = barrel;
  }

  /** Moves the cheapest of the first `count` open targets to just behind the rest. */
  private takeNearest(count: number): number {
    const { open, without: cost } = this;
    let best = 0;
    for (let index = 1; index < count; index++) if (cost[open[index]] < cost[open[best]]) best = index;
    const target = open[best];
    open[best] = open[count - 1];
    open[count - 1] = target;
    return target;
  }

  /** Fills `without`, so that `costFrom` is exact wherever this barrel goes. */
  release(barrel: number): void {
    const { table, size, owner, price, open, without: cost } = this;
    const own = owner.indexOf(barrel);
    for (let target = 0; target < size; target++) {
      cost[target] = target === own ? 0 : UNREACHED;
      open[target] = target;
    }
    for (let left = size, nearest = own; left > 0; ) {
      const freed = open[nearest];
      const base = cost[freed] - price[freed];
      open[nearest] = open[--left];
      for (let index = 0, least = UNREACHED; index < left; index++) {
        const target = open[index];
        const row = owner[target] * size;
        const through = Math.min(cost[target], base + table[row + freed] - table[row + target] + price[target]);
        cost[target] = through;
        if (through >= least) continue;
        least = through;
        nearest = index;
      }
    }
    const rest = this.total - table[barrel * size + own] + price[own];
    for (let target = 0; target < size; target++) cost[target] += rest - price[target];
  }

  /** The total, if the released barrel were on this cell. */
  costFrom(cell: number): number {
    const { table, size, without } = this;
    let least = FAR;
    for (let target = 0; target < size; target++)
      least = Math.min(least, table[cell * size + target] + without[target]);
    return least;
  }
}
