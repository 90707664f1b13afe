const FIRST_SLOTS = 1 << 10;

/**
 * Whole numbers by a 64-bit hash, given as two halves. Unlike a `HashTable` it forgets nothing, so a search that runs
 * out of new positions has seen them all.
 */
export class Positions {
  size = 0;
  private slots = new Int32Array(3 * FIRST_SLOTS);
  private mask = FIRST_SLOTS - 1;

  /** Keeps the room that it has grown to, unless little of it was used. */
  clear(): void {
    if (this.size * 8 < this.mask) this.mask = FIRST_SLOTS - 1;
    this.size = 0;
    this.slots = this.slots.length === 3 * (this.mask + 1) ? this.slots.fill(0) : new Int32Array(3 * FIRST_SLOTS);
  }

  /** 0 if it was never set. */
  get(high: number, low: number): number {
    return this.slots[this.find(high, low) + 2];
  }

  /** The value must not be 0. */
  set(high: number, low: number, value: number): void {
    const { slots } = this;
    const at = this.find(high, low);
    if (slots[at + 2] === 0) this.size++;
    slots[at] = high;
    slots[at + 1] = low;
    slots[at + 2] = value;
    if (this.size > this.mask * 0.75) this.grow();
  }

  private find(high: number, low: number): number {
    const { slots, mask } = this;
    for (let slot = low & mask; ; slot = (slot + 1) & mask) {
      const at = slot * 3;
      if (slots[at + 2] === 0 || (slots[at] === high && slots[at + 1] === low)) return at;
    }
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(old.length * 2);
    this.mask = this.mask * 2 + 1;
    this.size = 0;
    for (let at = 0; at < old.length; at += 3) if (old[at + 2] !== 0) this.set(old[at], old[at + 1], old[at + 2]);
  }
}
