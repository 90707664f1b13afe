import { Positions } from "../../positions.ts";
import type { Position } from "./board.ts";

const MAX_NODES = 3 << 16;
const POOL = 1 << 21;
export const NO_NODE = -1;

/** The positions that a search has taken up, each with the one that it came from. */
export class Trail {
  size = 0;
  /** Each position's node plus one, by its hash. */
  readonly seen = new Positions();
  readonly parent = new Int32Array(MAX_NODES);
  readonly player = new Int16Array(MAX_NODES);
  /** How many of the moves that led to it gained nothing. */
  readonly idle = new Uint16Array(MAX_NODES);
  private readonly pool = new Int16Array(POOL);
  private barrels = 0;

  clear(barrels: number): void {
    this.size = 0;
    this.barrels = barrels;
    this.seen.clear();
  }

  hasRoom(): boolean {
    return this.size < MAX_NODES - 2 && (this.size + 2) * this.barrels <= POOL;
  }

  barrelsAt(node: number): Int16Array {
    return this.pool.subarray(node * this.barrels, (node + 1) * this.barrels);
  }

  add(parent: number, barrels: Int16Array, player: number, idle: number): number {
    this.pool.set(barrels, this.size * this.barrels);
    this.parent[this.size] = parent;
    this.player[this.size] = player;
    this.idle[this.size] = idle;
    return this.size++;
  }

  /** The positions from a node back to its root. */
  back(node: number): Position[] {
    const positions: Position[] = [];
    for (let at = node; at !== NO_NODE; at = this.parent[at]) {
      positions.push({ barrels: [...this.barrelsAt(at)], player: this.player[at] });
    }
    return positions;
  }
}
