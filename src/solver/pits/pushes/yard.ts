import { mix } from "../../hash-table.ts";
import { type Board, Square } from "./board.ts";

/** Which way time runs. Going back from the win, he pulls. It is also where a barrel goes, counting towards him. */
export const Way = { Push: -1, Pull: 1 } as const;
export type Way = (typeof Way)[keyof typeof Way];

/** A stance is a barrel's cell times four, plus the side of it that he stands on. */
export const cellOf = (stance: number): number => stance >> 2;

/** A board with barrels set out on it. It knows where he can walk, and everywhere that he can take one barrel. */
export class Yard {
  readonly board: Board;
  readonly squares: Uint8Array;
  /** Two random words a cell for a barrel, and one for floor that he can reach. */
  readonly keys: Int32Array[];
  /** The free cells in sets that he can walk between, numbered from 1, which is his own. */
  readonly area: Int16Array;
  /** What `haul` found: stances in order of distance, and the distance of each plus one. */
  readonly stances: Int32Array;
  readonly pushes: Int16Array;
  /** For each stance that it reached, the side that he was on after the move that led to it. */
  readonly arrival: Uint8Array;
  /** The two halves of a hash of the position, after `enter`. Those of the barrels alone, after `setOut`. */
  high = 0;
  low = 0;
  /** Cells looked at, as a measure of time that is the same on every machine. */
  work = 0;
  private readonly queue: Int16Array;
  // A depth-first tree of the floor. Two sides of a barrel connect if the edges to them are in one biconnected block.
  private readonly order: Int16Array;
  private readonly parent: Int16Array;
  private readonly block: Int16Array;
  private readonly branchKey: Int32Array;
  private charted = 0;

  constructor(board: Board) {
    const { length } = board.walls;
    this.board = board;
    this.squares = board.walls.slice();
    this.keys = [1, 2, 3].map((seed) => new Int32Array(length).map((_, cell) => mix(mix(seed, 0), mix(cell, seed))));
    this.area = new Int16Array(length);
    this.stances = new Int32Array(length * 4);
    this.pushes = new Int16Array(length * 4);
    this.arrival = new Uint8Array(length * 4);
    this.queue = new Int16Array(length);
    this.order = new Int16Array(length);
    this.parent = new Int16Array(length);
    this.block = new Int16Array(length);
    this.branchKey = new Int32Array(length);
  }

  setOut(barrels: ArrayLike<number>): void {
    const { squares } = this;
    const [highs, lows] = this.keys;
    squares.set(this.board.walls);
    this.high = 0;
    this.low = 0;
    for (let index = 0; index < barrels.length; index++) {
      const cell = barrels[index];
      squares[cell] = Square.Barrel;
      this.high ^= highs[cell];
      this.low ^= lows[cell];
    }
  }

  /** Sets out the barrels and marks area 1. Gives that area's key. */
  enter(barrels: ArrayLike<number>, player: number): number {
    this.setOut(barrels);
    this.area.fill(0);
    this.work += 30;
    const key = this.flood(player, 1);
    this.low ^= key;
    return key;
  }

  /** Marks the other areas, and counts them all. */
  countAreas(): number {
    const { area, squares } = this;
    let count = 1;
    for (const cell of this.board.floor)
      if (area[cell] === 0 && squares[cell] === Square.Free) this.flood(cell, ++count);
    return count;
  }

  private flood(start: number, label: number): number {
    const { area, squares, queue } = this;
    const { steps } = this.board;
    const keys = this.keys[2];
    let key = 0;
    let tail = 1;
    area[start] = label;
    queue[0] = start;
    for (let head = 0; head < tail; head++) {
      const cell = queue[head];
      key ^= keys[cell];
      for (let side = 0; side < 4; side++) {
        const next = cell + steps[side];
        if (squares[next] !== Square.Free || area[next] === label) continue;
        area[next] = label;
        queue[tail++] = next;
      }
    }
    this.work += tail;
    return key;
  }

  /** The steps to each cell that he can reach, plus one. It writes over the areas. */
  measureWalks(player: number): Int16Array {
    const { area: walks, squares, queue } = this;
    walks.fill(0);
    walks[player] = 1;
    queue[0] = player;
    for (let head = 0, tail = 1; head < tail; head++) {
      for (let side = 0; side < 4; side++) {
        const next = queue[head] + this.board.steps[side];
        if (walks[next] !== 0 || squares[next] !== Square.Free) continue;
        walks[next] = walks[queue[head]] + 1;
        queue[tail++] = next;
      }
    }
    return walks;
  }

  /** The sides of a cell that are in his area, a bit each. */
  sidesOf(cell: number): number {
    return this.board.steps.reduce((bits, step, side) => bits | (Number(this.area[cell + step] === 1) << side), 0);
  }

  /** The sides from which he can move a barrel at once without killing it, a bit each. */
  grips(barrel: number, way: Way, alive: Uint8Array): number {
    const { squares, area } = this;
    const { steps } = this.board;
    let sides = 0;
    for (let side = 0; side < 4; side++) {
      const step = steps[side];
      const to = barrel + way * step;
      if (area[barrel + step] !== 1 || squares[to] !== Square.Free || !alive[to * 4 + side]) continue;
      if (way === Way.Push || squares[to + step] === Square.Free) sides |= 1 << side;
    }
    return sides;
  }

  /** The barrels that could not be moved even if every barrel that can were gone. It takes the others away. */
  frozen(barrels: Iterable<number>, way: Way, alive: Uint8Array): number[] {
    const left: number[] = [];
    for (const cell of barrels) if (cell < this.board.shelf) left.push(cell);
    for (let before = 0; before !== left.length; ) {
      before = left.length;
      let kept = 0;
      for (const cell of left) {
        if (this.grips(cell, way, alive) === 0) {
          left[kept++] = cell;
        } else {
          this.squares[cell] = Square.Free;
          this.flood(cell, 1);
        }
      }
      left.length = kept;
    }
    return left;
  }

  /** Prepares `haul`, `areasAround` and `keyOf` for a barrel, which must have been lifted off its cell. */
  chart(root: number): void {
    const { order, parent, block, queue } = this;
    order.fill(0);
    this.charted = 0;
    this.explore(root, 0);
    for (let index = 1; index < this.charted; index++) {
      const cell = queue[index];
      if (block[cell] === 0) block[cell] = block[parent[cell]];
    }
    this.work += 2 * this.charted;
  }

  /** Gives the earliest cell, in the tree's order, that this branch touches. */
  private explore(cell: number, from: number): number {
    const { order, squares, branchKey } = this;
    const { steps } = this.board;
    this.queue[this.charted] = cell;
    const own = ++this.charted;
    let earliest = own;
    let key = this.keys[2][cell];
    order[cell] = own;
    this.parent[cell] = from;
    for (let side = 0; side < 4; side++) {
      const next = cell + steps[side];
      if (squares[next] !== Square.Free) continue;
      let touched = order[next];
      if (touched === 0) {
        touched = this.explore(next, cell);
        key ^= branchKey[next];
        this.block[next] = touched >= own ? next : 0;
      }
      if (touched < earliest) earliest = touched;
    }
    branchKey[cell] = key;
    return earliest;
  }

  /** 0 for a side that is not free. */
  private blockAt(cell: number, side: number): number {
    const next = cell + this.board.steps[side];
    if (this.squares[next] !== Square.Free) return 0;
    return this.block[this.order[next] > this.order[cell] ? next : cell];
  }

  /** How many areas would touch the barrel on a cell. */
  areasAround(cell: number): number {
    let count = cell === this.queue[0] ? 0 : 1;
    for (let side = 0; side < 4; side++) if (this.isCutOff(cell, cell + this.board.steps[side])) count++;
    return count;
  }

  private isCutOff(cell: number, next: number): boolean {
    return this.squares[next] === Square.Free && this.parent[next] === cell && this.block[next] === next;
  }

  /** What `enter` would give in a stance. */
  keyOf(stance: number): number {
    const { branchKey } = this;
    const cell = cellOf(stance);
    const block = this.blockAt(cell, stance & 3);
    if (this.parent[block] === cell) return branchKey[block];
    let key = branchKey[this.queue[0]] ^ this.keys[2][cell];
    for (let side = 0; side < 4; side++) {
      const next = cell + this.board.steps[side];
      if (this.isCutOff(cell, next)) key ^= branchKey[next];
    }
    return key;
  }

  /** Finds the stances that he can bring a barrel to from some of its sides, one for each area, and counts them. */
  haul(barrel: number, sides: number, way: Way, alive?: Uint8Array): number {
    const { stances, pushes, squares } = this;
    const { steps } = this.board;
    let count = 0;
    pushes.fill(0);
    for (let side = 0; side < 4; side++) if (sides & (1 << side)) pushes[barrel * 4 + side] = 1;
    for (let head = -1; head < count; head++) {
      const cell = head < 0 ? barrel : cellOf(stances[head]);
      const distance = head < 0 ? 1 : pushes[stances[head]];
      for (let side = 0; side < 4; side++) {
        const to = cell + way * steps[side];
        const stance = to * 4 + side;
        if (pushes[cell * 4 + side] !== distance || squares[to] !== Square.Free || pushes[stance] !== 0) continue;
        const block = this.blockAt(to, side);
        if (block === 0 || (alive && !alive[stance])) continue;
        for (let other = 0; other < 4; other++) {
          if (other !== side && this.blockAt(to, other) !== block) continue;
          pushes[to * 4 + other] = distance + 1;
          this.arrival[to * 4 + other] = side;
        }
        stances[count++] = stance;
      }
    }
    this.work += 3 * count;
    return count;
  }
}
