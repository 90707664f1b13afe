import type { Level, Start } from "../engine/game.ts";
import type { Reply } from "./ask-worker.ts";
import type { Obstacle, Route, SolveProgress } from "./solver.ts";

/** What a solver's worker is sent. */
export interface SolveRequest<L extends Level = Level> {
  readonly level: L;
  readonly start: Start;
  /** A world of this level to go on from. Without it, the level is solved from its start. */
  readonly bytes?: Uint8Array;
  readonly seconds: number;
  /** Asks for a route that a person can copy. If none is found in most of the time, the rest goes on a tight one. */
  readonly coach?: boolean;
}

export interface Finding {
  readonly route: Route | undefined;
  /** Why there is no route, if the search knows. */
  readonly obstacle?: Obstacle;
}

export type SolveReply = Reply<SolveProgress, Finding>;
