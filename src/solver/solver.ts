import type { Move } from "../engine/script.ts";

export interface SolveProgress {
  readonly seconds: number;
  /** Positions simulated so far. */
  readonly states: number;
  /** The least that any of them has left to do: pieces of gold, for example. */
  readonly goalsLeft: number;
}

export interface SolveOptions {
  readonly seconds: number;
  /** Called about five times a second. */
  readonly onProgress?: (progress: SolveProgress) => void;
}

export interface Solver<L, W> {
  /**
   * Moves that win from the position that `world` is in, which is left unchanged. Undefined means that no win was
   * found in the time, not that there is none.
   */
  solve(level: L, world: W, options: SolveOptions): Move[] | undefined;
}
