/** A binary heap of whole numbers that gives back the one with the lowest rank first. */
export class Queue {
  size = 0;
  private readonly items: Int32Array;
  private readonly ranks: Float32Array;

  constructor(capacity: number) {
    this.items = new Int32Array(capacity);
    this.ranks = new Float32Array(capacity);
  }

  push(item: number, rank: number): void {
    const { items, ranks } = this;
    let at = this.size++;
    for (let above = (at - 1) >> 1; at > 0 && ranks[above] > rank; above = (at - 1) >> 1) {
      items[at] = items[above];
      ranks[at] = ranks[above];
      at = above;
    }
    items[at] = item;
    ranks[at] = rank;
  }

  pop(): number {
    const { items, ranks } = this;
    const best = items[0];
    const last = --this.size;
    let at = 0;
    for (let below = 1; below < last; below = 2 * at + 1) {
      if (below + 1 < last && ranks[below + 1] < ranks[below]) below++;
      if (ranks[below] >= ranks[last]) break;
      items[at] = items[below];
      ranks[at] = ranks[below];
      at = below;
    }
    items[at] = items[last];
    ranks[at] = ranks[last];
    return best;
  }
}
