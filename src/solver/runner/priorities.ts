import type { Dice } from "../dice.ts";

/** What is kept of old blame after each march. */
const MEMORY = 0.7;
/** In a march, a piece that has failed this often waits until the rest are taken, but for one try in `RETRY_ODDS`. */
const PATIENCE = 3;
const RETRY_ODDS = 8;

/** Learns the order in which to go for gold: first what gets left over, and last what led into a trap. */
export class Priorities {
  /** These are by entity. */
  private readonly blame: Float64Array;
  private readonly hardness: Float64Array;
  private readonly failures: Float64Array;
  private urgency: Float64Array;
  private readonly dice: Dice;

  constructor(entities: number, dice: Dice) {
    this.blame = new Float64Array(entities);
    this.hardness = this.blame.slice();
    this.failures = this.blame.slice();
    this.urgency = this.blame.slice();
    this.dice = dice;
  }

  beginMarch(): void {
    this.urgency = this.blame.map((amount) => amount * this.dice.below(100));
    this.failures.fill(0);
  }

  /** Those of the pieces that are left to go for next, after a number of failures in a row. */
  choose(left: readonly number[], failures: number): readonly number[] {
    const { dice, urgency } = this;
    if (left.length === 0) return left;
    const fresh = left.filter((piece) => this.failures[piece] < PATIENCE);
    const pieces = fresh.length > 0 && dice.below(RETRY_ODDS) > 0 ? fresh : left;
    const most = Math.max(...pieces.map((piece) => urgency[piece]));
    const urgent = pieces.filter((piece) => urgency[piece] >= Math.min(most, most / 2));
    return failures < 2 ? urgent : dice.pick([urgent, pieces, [dice.pick(pieces)]]);
  }

  noteFailure(pieces: readonly number[]): void {
    for (const piece of pieces) this.failures[piece] += 1 / Math.sqrt(pieces.length);
  }

  /** A march is over, with some pieces left and others taken last. */
  learn(left: readonly number[], takenLast: readonly number[]): void {
    const { blame, hardness } = this;
    for (const piece of blame.keys()) blame[piece] *= MEMORY;
    for (const piece of takenLast) blame[piece] -= 0.5 / takenLast.length;
    for (const piece of left) {
      blame[piece] += 1 / left.length;
      hardness[piece] += 1 / left.length;
    }
  }

  /** How much there is still to do when some pieces are left. */
  weigh(left: readonly number[]): number {
    return left.reduce((sum, piece) => sum + 0.2 + this.hardness[piece], 0.5);
  }
}
