import type { Move } from "../engine/script.ts";

export interface SolveProgress {
  readonly seconds: number;
  /** Positions simulated so far. */
  readonly states: number;
  /** The least that any of them has left to do: pieces of gold, for example. */
  readonly goalsLeft: number;
}

/** Why there is no win to give: it is proven that there is none, or the way on needs the answer to a riddle. */
export type Obstacle = "dead-end" | "riddle";

export interface SolveOptions {
  readonly seconds: number;
  /** A limit on the positions simulated. Unlike `seconds`, it stops a search at the same point on every machine. */
  readonly states?: number;
  /** Called about five times a second. */
  readonly onProgress?: (progress: SolveProgress) => void;
  /** Called before a search gives up, if it knows why. */
  readonly onObstacle?: (obstacle: Obstacle) => void;
}

/**
 * Makes a quick test of whether a position of a level can no longer be won. It may miss a lost position, but is never
 * wrong about one.
 */
export type LossCheck<L, W> = (level: L) => (world: W) => boolean;

export interface Solver<L, W> {
  /**
   * Moves that win from the position that `world` is in, which is left unchanged. Undefined means that no win was
   * found in the time, not that there is none.
   */
  solve(level: L, world: W, options: SolveOptions): Move[] | undefined;
}

export interface Route {
  readonly moves: Move[];
  /** Whether it is a coach's, which a person can copy. Otherwise it is as tight as the game allows. */
  readonly isCoached: boolean;
}
