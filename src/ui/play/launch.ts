/** Starts a game from a menu. */
import type { Win } from "../../engine/replay.ts";
import type { AppGame } from "../app-game.ts";
import { notify } from "../kit/toast.tsx";
import type { Pack } from "../library.ts";
import { navigate } from "../router.ts";
import { newRun, type Run, whyUnplayable } from "./run.ts";
import { discard, resumeRun, suspendedGames } from "./suspension.ts";

let launched: Run | undefined;

export const playPath = (gameId: string, runId: string): string => `/${gameId}/play/${runId}`;

export function launch(app: AppGame, pack: Pack, index: number, mode: "arcade" | "practice", ghost?: Win): void {
  const level = pack.levelAt(index);
  const fault = whyUnplayable(app, level);
  if (!level || fault) {
    notify(fault ?? "");
    return;
  }
  // A new game takes the place of one of its kind that was left, but not of one that another tab may be playing.
  for (const [id, saved] of suspendedGames()) {
    if (saved.game === app.game.id && saved.mode === mode && !saved.interrupted) discard(id);
  }
  launched = newRun(app, { mode, pack: pack.id, index, level, ghost });
  navigate(playPath(app.game.id, launched.id));
}

/** The run that a play route stands for: the one just launched, or else a suspended one. */
export function claimRun(app: AppGame, id: string): Run | undefined {
  const run = launched?.id === id ? launched : resumeRun(app, id);
  launched = undefined;
  return run;
}
