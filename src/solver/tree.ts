import type { Move } from "../engine/script.ts";
import type { World } from "../engine/world.ts";

export const MAX_NODES = 1 << 18;
/** 48 MB. */
const POOL_WORDS = 12 << 20;

/** A world's state as whole words, which are quicker to compare than bytes. */
export const wordsOf = ({ bytes }: World): Int32Array =>
  new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);

/**
 * The positions that a search has kept, in a fixed amount of memory. A node is a move from its parent and the state
 * that it led to, stored as a mask for each 32 words and those of them that differ from the root's.
 */
export class Tree {
  size = 0;
  private root = new Int32Array(0);
  private used = 0;
  private readonly pool = new Int32Array(POOL_WORDS);
  private readonly poolStart = new Int32Array(MAX_NODES);
  readonly parent = new Int32Array(MAX_NODES);
  readonly action = new Uint8Array(MAX_NODES);
  readonly ticks = new Uint16Array(MAX_NODES);

  /** Empties the tree, and makes a state its root: node 0. */
  plant(state: Int32Array): void {
    this.root = state.slice();
    this.size = 0;
    this.used = 0;
    this.add(0, 0, 0, state);
  }

  hasRoom(): boolean {
    return this.size < MAX_NODES && this.used + 2 * this.root.length <= POOL_WORDS;
  }

  add(parent: number, action: number, ticks: number, state: Int32Array): number {
    const { pool, root } = this;
    const node = this.size++;
    this.parent[node] = parent;
    this.action[node] = action;
    this.ticks[node] = ticks;
    this.poolStart[node] = this.used;
    let at = this.used;
    for (let first = 0; first < root.length; first += 32) {
      const maskAt = at++;
      const end = Math.min(first + 32, root.length);
      let mask = 0;
      for (let word = first; word < end; word++) {
        if (state[word] === root[word]) continue;
        mask |= 1 << (word - first);
        pool[at++] = state[word];
      }
      pool[maskAt] = mask;
    }
    this.used = at;
    return node;
  }

  restore(node: number, state: Int32Array): void {
    const { pool, root } = this;
    state.set(root);
    let at = this.poolStart[node];
    for (let first = 0; first < root.length; first += 32) {
      for (let mask = pool[at++]; mask !== 0; mask &= mask - 1) {
        state[first + 31 - Math.clz32(mask & -mask)] = pool[at++];
      }
    }
  }

  /** The moves from the root to a node. */
  pathTo(node: number): Move[] {
    const moves: Move[] = [];
    for (let at = node; at !== 0; at = this.parent[at]) moves.push({ action: this.action[at], ticks: this.ticks[at] });
    return moves.reverse();
  }
}
