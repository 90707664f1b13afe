import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Level, Start } from "../../engine/game.ts";
import { searchInWorker } from "../../solver/client.ts";
import type { Obstacle, Route, SolveProgress } from "../../solver/solver.ts";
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
  /** What to try if no win is found, and if a riddle is in the way. */
  advice: { unknown: string; riddle: string };
  onSolved(route: Route): void;
  /** Offered at a dead end. */
  onGoBack?(): void;
  onClose(): void;
}

const takeFocus = (button: HTMLElement | null): void => button?.focus();

type Failure = Obstacle | "unknown" | "fault";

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
  onGoBack,
  onClose,
}: SolvingProps): VNode {
  const [progress, setProgress] = useState<SolveProgress>();
  const [failure, setFailure] = useState<Failure>();
  useEffect(() => {
    const cancel = new AbortController();
    const createWorker = (): Worker => createSolver?.() as Worker;
    searchInWorker(
      createWorker,
      { level, start, bytes: bytes?.slice(), seconds, coach },
      setProgress,
      cancel.signal,
    ).then(
      ({ route, obstacle }) => (route ? onSolved(route) : setFailure(obstacle ?? "unknown")),
      () => cancel.signal.aborted || setFailure("fault"),
    );
    return () => cancel.abort();
  }, []);
  const failures: Record<Failure, [string, string]> = {
    unknown: ["No win found", `There may still be one. ${advice.unknown}`],
    fault: ["No win found", "The solver could not run. Reload the game and try again."],
    riddle: ["A riddle is in the way", `The solver never guesses. ${advice.riddle}`],
    "dead-end": ["There is no way", `This cannot be won${onGoBack ? " from here" : ""}.`],
  };
  const tried = `${(progress?.states ?? 0).toLocaleString("en")} positions tried`;
  const [title, words] = failure ? failures[failure] : ["Looking for a way…", tried];
  return (
    <Dialog title={title} class="solving" onClose={onClose}>
      {!failure && <progress max={seconds} value={progress?.seconds ?? 0} aria-label="Time spent" />}
      <p aria-live="polite">{words}</p>
      {failure === "dead-end" && onGoBack && (
        <button ref={takeFocus} type="button" class="primary" onClick={onGoBack}>
          Go back
        </button>
      )}
      <button type="button" onClick={onClose}>
        {failure ? "Close" : "Cancel"}
      </button>
    </Dialog>
  );
}
