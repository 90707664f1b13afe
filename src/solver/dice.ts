import { mix } from "./hash-table.ts";

/** A solver's own random numbers: the same for the same seed on every machine. */
export class Dice {
  private rolls = 0;
  private readonly seed: number;

  constructor(seed: number) {
    this.seed = mix(0, seed);
  }

  /** A whole number from 0 to `limit` - 1. */
  below(limit: number): number {
    return (mix(mix(this.seed, ++this.rolls), 0) >>> 2) % limit;
  }

  /** An index, each as likely as its share of the weights. */
  weigh(weights: readonly number[]): number {
    let left = (weights.reduce((sum, weight) => sum + weight, 0) * (this.below(1024) + 0.5)) / 1024;
    return weights.findIndex((weight) => {
      left -= weight;
      return left <= 0;
    });
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.map(() => left.splice(this.below(left.length), 1)[0]);
  }
}
