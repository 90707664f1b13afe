import type { Level } from "../engine/game.ts";
import type { Move } from "../engine/script.ts";
import { askWorker } from "./ask-worker.ts";
import type { Finding, SolveRequest } from "./protocol.ts";
import type { Route, SolveProgress } from "./solver.ts";

/** Solves in a worker of its own. Rejects with the signal's reason on an abort. */
export const searchInWorker = <L extends Level>(
  createWorker: () => Worker,
  request: SolveRequest<L>,
  onProgress: (progress: SolveProgress) => void,
  signal: AbortSignal,
): Promise<Finding> => askWorker(createWorker, request, onProgress, signal);

/** `searchInWorker`, for a caller who need not know why there is no route. */
export async function findRouteInWorker<L extends Level>(
  ...search: Parameters<typeof searchInWorker<L>>
): Promise<Route | undefined> {
  return (await searchInWorker(...search)).route;
}

/** `findRouteInWorker`, for a caller who needs only the moves. */
export async function solveInWorker<L extends Level>(
  ...search: Parameters<typeof searchInWorker<L>>
): Promise<Move[] | undefined> {
  return (await findRouteInWorker(...search))?.moves;
}
