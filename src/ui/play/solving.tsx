import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Level, Start } from "../../engine/game.ts";
import { findRouteInWorker } from "../../solver/client.ts";
import type { Route, SolveProgress } from "../../solver/solver.ts";
import { Dialog } from "../kit/dialog.tsx";

interface SolvingProps {
  createSolver?(): Worker;
  level: Level;
  start: Start;
  /** The position to solve from; the level's start if left out. */
  bytes?: Uint8Array;
  seconds: number;
  /** Asks for a route that a person can copy. */
  coach?: boolean;
  /** What to try if no win is found. */
  advice: string;
  onSolved(route: Route): void;
  onClose(): void;
}

/** Runs the solver in its worker for as long as it is rendered. */
export function Solving({
  createSolver,
  level,
  start,
  bytes,
  seconds,
  coach,
  advice,
  onSolved,
  onClose,
}: SolvingProps): VNode {
  const [progress, setProgress] = useState<SolveProgress>();
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    const cancel = new AbortController();
    const createWorker = (): Worker => createSolver?.() as Worker;
    findRouteInWorker(
      createWorker,
      { level, start, bytes: bytes?.slice(), seconds, coach },
      setProgress,
      cancel.signal,
    ).then(
      (route) => (route ? onSolved(route) : setFailure(`There may still be one. ${advice}`)),
      () => cancel.signal.aborted || setFailure("The solver could not run. Reload the game and try again."),
    );
    return () => cancel.abort();
  }, []);
  return (
    <Dialog title={failure ? "No win found" : "Looking for a way…"} onClose={onClose}>
      {!failure && <progress max={seconds} value={progress?.seconds ?? 0} aria-label="Time spent" />}
      <p aria-live="polite">{failure ?? `${(progress?.states ?? 0).toLocaleString("en")} positions tried`}</p>
      <button type="button" onClick={onClose}>
        {failure ? "Close" : "Cancel"}
      </button>
    </Dialog>
  );
}
