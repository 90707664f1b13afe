export const QUEUES = 1024;
const RANKS = 1024;
const NONE = -1;

/** Numbered priority queues of whole numbers. Each gives back its lowest rank first and, within a rank, the newest item. */
export class Queues {
  readonly sizes = new Int32Array(QUEUES);
  private readonly lowest = new Int32Array(QUEUES);
  private readonly newest = new Int32Array(QUEUES * RANKS);
  /** The queues below this have been emptied. Most searches use few, and many are short. */
  private ready = 0;
  private readonly older: Int32Array;

  constructor(maxItems: number) {
    this.older = new Int32Array(maxItems);
  }

  clear(): void {
    this.sizes.fill(0);
    this.ready = 0;
  }

  push(queue: number, rank: number, item: number): void {
    if (queue >= this.ready) {
      this.newest.fill(NONE, this.ready * RANKS, (queue + 1) * RANKS);
      this.ready = queue + 1;
    }
    const list = queue * RANKS + Math.min(rank, RANKS - 1);
    if (this.sizes[queue]++ === 0 || list < this.lowest[queue]) this.lowest[queue] = list;
    this.older[item] = this.newest[list];
    this.newest[list] = item;
  }

  /** The rank of the item that `pop` has just given. */
  lowestRank(queue: number): number {
    return this.lowest[queue] - queue * RANKS;
  }

  /** The queue must not be empty. */
  pop(queue: number): number {
    while (this.newest[this.lowest[queue]] === NONE) this.lowest[queue]++;
    const item = this.newest[this.lowest[queue]];
    this.newest[this.lowest[queue]] = this.older[item];
    this.sizes[queue]--;
    return item;
  }
}
