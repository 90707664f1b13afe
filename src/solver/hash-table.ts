/** Folds a value into a 32-bit hash. */
export function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x85ebca6b) + 0x2545f491;
  return Math.imul(mixed ^ (mixed >>> 15), 0x27d4eb2f) ^ (mixed >>> 13);
}

/** Whole numbers by hash. It never grows: a hash takes over its slot from another, which then reads as 0 again. */
export class HashTable {
  private readonly slots: Int32Array;
  private shift: number;

  constructor(bits: number) {
    this.slots = new Int32Array(2 << bits);
    this.shift = 32 - bits;
  }

  get(hash: number): number {
    const at = (hash >>> this.shift) * 2;
    return this.slots[at] === hash ? this.slots[at + 1] : 0;
  }

  set(hash: number, value: number): void {
    const at = (hash >>> this.shift) * 2;
    this.slots[at] = hash;
    this.slots[at + 1] = value;
  }

  /** Counts a visit, and returns how many came before it. */
  visit(hash: number): number {
    const before = this.get(hash);
    this.set(hash, before + 1);
    return before;
  }

  /** If few entries are expected it uses only a part, which is quicker to clear and stays in the processor's cache. */
  clear(entries = this.slots.length): void {
    const bits = Math.min(30 - Math.clz32(this.slots.length), 34 - Math.clz32(entries));
    this.shift = 32 - bits;
    this.slots.fill(0, 0, 2 << bits);
  }
}
