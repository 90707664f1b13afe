import type { Level } from "../engine/game.ts";
import type { Move } from "../engine/script.ts";
import type { SolveReply, SolveRequest } from "./protocol.ts";
import type { Route, SolveProgress } from "./solver.ts";

/**
 * Solves in a worker of its own, which is ended, and its memory freed, however the search ends. Rejects with the
 * signal's reason on an abort.
 */
export function findRouteInWorker<L extends Level>(
  createWorker: () => Worker,
  request: SolveRequest<L>,
  onProgress: (progress: SolveProgress) => void,
  signal: AbortSignal,
): Promise<Route | undefined> {
  let worker: Worker | undefined;
  let onAbort = (): void => {};
  return new Promise<Route | undefined>((resolve, reject) => {
    signal.throwIfAborted();
    onAbort = () => reject(signal.reason);
    signal.addEventListener("abort", onAbort);
    worker = createWorker();
    worker.onmessage = ({ data }: MessageEvent<SolveReply>) => {
      if (data.kind === "progress") onProgress(data.progress);
      else resolve(data.route);
    };
    // A script that fails to load gives an event with no message.
    worker.onerror = (event) => reject(new Error(event.message || "The solver could not be started."));
    worker.postMessage(request);
  }).finally(() => {
    signal.removeEventListener("abort", onAbort);
    worker?.terminate();
  });
}

/** `findRouteInWorker`, for a caller who needs only the moves. */
export async function solveInWorker<L extends Level>(
  createWorker: () => Worker,
  request: SolveRequest<L>,
  onProgress: (progress: SolveProgress) => void,
  signal: AbortSignal,
): Promise<Move[] | undefined> {
  return (await findRouteInWorker(createWorker, request, onProgress, signal))?.moves;
}
