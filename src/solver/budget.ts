import type { SolveOptions } from "./solver.ts";

const REPORT_SECONDS = 0.2;
/** Reading the clock for every state would slow the search; this many take about a millisecond. */
const STATES_PER_LOOK = 64;

/** A solver's only link to the clock. It can stop a search, but has no say in its order. */
export class Budget {
  states = 0;
  private lastState: number;
  private isOutOfTime = false;
  private goalsLeft = Number.POSITIVE_INFINITY;
  private nextReport = REPORT_SECONDS;
  private readonly startedAt = performance.now();
  private readonly options: SolveOptions;

  constructor(options: SolveOptions) {
    this.options = options;
    this.lastState = options.states ?? Number.POSITIVE_INFINITY;
  }

  get isSpent(): boolean {
    return this.isOutOfTime || this.states >= this.lastState;
  }

  /** Limits what comes next to a number of states, within the limits of the whole search. */
  allow(states: number): void {
    this.lastState = Math.min(this.states + states, this.options.states ?? Number.POSITIVE_INFINITY);
  }

  /** Counts a state that was simulated. */
  count(goalsLeft: number): void {
    if (goalsLeft < this.goalsLeft) this.goalsLeft = goalsLeft;
    if (++this.states % STATES_PER_LOOK === 0) this.lookAtClock();
  }

  /** Counts other work, as the number of states that take as long. */
  charge(states: number): void {
    this.states += Math.ceil(states);
    this.lookAtClock();
  }

  private lookAtClock(): void {
    const seconds = (performance.now() - this.startedAt) / 1000;
    this.isOutOfTime = !(seconds < this.options.seconds);
    if (seconds < this.nextReport) return;
    this.nextReport = seconds + REPORT_SECONDS;
    this.options.onProgress?.({ seconds, states: this.states, goalsLeft: this.goalsLeft });
  }
}
