import type { Game, Level } from "../engine/game.ts";
import type { World } from "../engine/world.ts";
import type { Finding, SolveReply, SolveRequest } from "./protocol.ts";
import type { Obstacle, SolveProgress, Solver } from "./solver.ts";

/** The part of a worker's global scope that is needed. */
export interface WorkerScope {
  onmessage: ((event: MessageEvent) => void) | null;
  postMessage(reply: SolveReply): void;
}

/** The part of the time that a coach may have, before the search for a tight route. */
const COACH_SHARE = 0.7;

/** Makes a worker answer the requests of `searchInWorker`. */
export function hostSolver<L extends Level, W extends World>(
  scope: WorkerScope,
  game: Game<L, W>,
  solver: Solver<L, W>,
  coach?: Solver<L, W>,
): void {
  function search({ level, seconds, coach: wantsCoach }: SolveRequest<L>, world: W): Finding {
    let reported = { seconds: 0, states: 0 };
    const report = (progress: SolveProgress): void => {
      reported = progress;
      scope.postMessage({ kind: "progress", progress });
    };
    let spent = reported;
    if (wantsCoach && coach) {
      const began = performance.now();
      const moves = coach.solve(level, world, { seconds: seconds * COACH_SHARE, onProgress: report });
      if (moves) return { route: { moves, isCoached: true } };
      spent = { seconds: (performance.now() - began) / 1000, states: reported.states };
    }
    let obstacle: Obstacle | undefined;
    const moves = solver.solve(level, world, {
      onObstacle: (found) => {
        obstacle = found;
      },
      seconds: seconds - spent.seconds,
      onProgress: (own) => report({ ...own, seconds: spent.seconds + own.seconds, states: spent.states + own.states }),
    });
    return { route: moves && { moves, isCoached: false }, obstacle };
  }

  scope.onmessage = ({ data: request }: MessageEvent<SolveRequest<L>>): void => {
    const { level, start, bytes } = request;
    const world = game.createWorld(level, start);
    if (bytes && bytes.length !== world.bytes.length) throw new Error("The position is not from this level.");
    if (bytes) world.bytes.set(bytes);
    scope.postMessage({ kind: "result", ...search(request, world) });
  };
}
