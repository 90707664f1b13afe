import type { Game, Level } from "../engine/game.ts";
import type { World } from "../engine/world.ts";
import type { SolveReply, SolveRequest } from "./protocol.ts";
import type { Solver } from "./solver.ts";

/** The part of a worker's global scope that is needed. */
export interface WorkerScope {
  onmessage: ((event: MessageEvent) => void) | null;
  postMessage(reply: SolveReply): void;
}

/** Makes a worker answer the requests of `solveInWorker`. */
export function hostSolver<L extends Level, W extends World>(
  scope: WorkerScope,
  game: Game<L, W>,
  solver: Solver<L, W>,
): void {
  scope.onmessage = ({ data: { level, start, bytes, seconds } }: MessageEvent<SolveRequest<L>>): void => {
    const world = game.createWorld(level, start);
    if (bytes && bytes.length !== world.bytes.length) throw new Error("The position is not from this level.");
    if (bytes) world.bytes.set(bytes);
    const moves = solver.solve(level, world, {
      seconds,
      onProgress: (progress) => scope.postMessage({ kind: "progress", progress }),
    });
    scope.postMessage({ kind: "result", moves });
  };
}
