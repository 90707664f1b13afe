import { doublings } from "../../frontier.ts";
import { mix } from "../../hash-table.ts";
import { QUEUES, Queues } from "../../queues.ts";

const MAX_OFFERS = 5 << 18;
const HABIT_BITS = 18;
const MESS_BITS = 5;

/**
 * The moves that a search has yet to try. They are filed by the stage and the mess of the position that they lead to,
 * and the files take turns, so that no one dead end can use up the time. Messier files get fewer turns.
 */
export class Agenda {
  /** What `take` took. */
  node = 0;
  move = 0;
  private size = 0;
  private round = 0;
  private boredom = 0;
  private readonly queues = new Queues(MAX_OFFERS);
  private readonly nodes = new Int32Array(MAX_OFFERS);
  private readonly moves = new Int32Array(MAX_OFFERS);
  /** Each offer's habit, and below it how stale that was when the offer was last ranked. */
  private readonly habits = new Int32Array(MAX_OFFERS);
  private readonly tries = new Int32Array(1 << HABIT_BITS);
  /** The queue of each file. */
  private readonly files = new Map<number, number>();
  private order: number[] = [];
  /** The place in `order` that had the last turn, and how many tidier files of its stage had anything in them. */
  private turn = 0;
  private tidier = 0;
  private waiting = 0;

  /** `boredom` is added to a move's rank each time the tries of its habit in its file double. */
  clear(boredom: number): void {
    this.boredom = boredom;
    this.size = 0;
    this.round = 0;
    this.queues.clear();
    this.tries.fill(0);
    this.files.clear();
    this.order = [];
    this.turn = -1;
    this.waiting = 0;
  }

  /** Without room it drops offers, so running out of them proves nothing. */
  hasRoom(): boolean {
    return this.size < MAX_OFFERS;
  }

  /** Moves that are much the same thing to do, in whatever position, share a `habit`. */
  offer(node: number, move: number, stage: number, mess: number, rank: number, habit: number): void {
    if (!this.hasRoom()) return;
    const file = (stage << MESS_BITS) + Math.min(mess, (1 << MESS_BITS) - 1);
    let queue = this.files.get(file);
    if (queue === undefined) {
      queue = this.files.size % QUEUES;
      this.files.set(file, queue);
      const place = this.order.findLastIndex((other) => other < file) + 1;
      this.order.splice(place, 0, file);
      if (place <= this.turn) this.turn++;
    }
    const slot = mix(mix(0, file), habit) >>> (32 - HABIT_BITS);
    const staleness = doublings(this.tries[slot]);
    this.waiting++;
    this.nodes[this.size] = node;
    this.moves[this.size] = move;
    this.habits[this.size] = (slot << 5) | staleness;
    this.queues.push(queue, Math.floor(rank) + this.boredom * staleness, this.size++);
  }

  /** The queue whose turn it is, or undefined if all are empty. */
  nextQueue(): number | undefined {
    const { order } = this;
    while (this.waiting > 0) {
      if (++this.turn >= order.length) [this.turn, this.round] = [0, this.round + 1];
      const file = order[this.turn];
      if (file >> MESS_BITS !== order[this.turn - 1] >> MESS_BITS || this.turn === 0) this.tidier = 0;
      const queue = this.files.get(file) as number;
      if (this.queues.sizes[queue] > 0 && this.round % (1 + (this.tidier++) ** 2) === 0) return queue;
    }
    return undefined;
  }

  /** Takes a queue's best move. False if it is empty. */
  take(queue: number): boolean {
    const { queues, habits, tries } = this;
    while (queues.sizes[queue] > 0) {
      const offer = queues.pop(queue);
      const slot = habits[offer] >> 5;
      const staler = doublings(tries[slot]) - (habits[offer] & 31);
      if (staler > 0) {
        habits[offer] += staler;
        queues.push(queue, queues.lowestRank(queue) + staler * this.boredom, offer);
        continue;
      }
      tries[slot]++;
      this.waiting--;
      this.node = this.nodes[offer];
      this.move = this.moves[offer];
      return true;
    }
    return false;
  }
}
