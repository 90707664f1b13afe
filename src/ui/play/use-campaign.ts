/** Carries a game from level to level, and saves it whenever it stops. */
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isPlaying } from "../../engine/world.ts";
import type { AppGame } from "../app-game.ts";
import { useUpdates } from "../kit/updates.ts";
import { Attempt } from "./attempt.ts";
import { conclude, type Outcome, saveProgress } from "./outcome.ts";
import type { Run } from "./run.ts";
import { discard, suspend } from "./suspension.ts";

export interface Campaign {
  readonly attempt: Attempt;
  /** Set once the level has ended. */
  readonly outcome: Outcome | undefined;
  play(run: Run): void;
  /** Ends the game for good. */
  quit(): void;
}

export function useCampaign(app: AppGame, first: Run, onWin?: (attempt: Attempt) => void): Campaign {
  const [run, play] = useState(first);
  const attempt = useMemo(() => new Attempt(app, run), [app, run]);
  const state = useMemo<{ outcome?: Outcome; quit?: boolean }>(
    () => ({ outcome: isPlaying(attempt.world) ? undefined : { kind: "stay" } }),
    [attempt],
  );
  useUpdates(attempt.changed);

  const save = useRef<(interrupted: boolean) => void>(() => {});
  save.current = (interrupted) => {
    const { outcome } = state;
    if (state.quit) return;
    saveProgress(attempt);
    if (outcome?.next) suspend(app, outcome.next, interrupted);
    else if (!outcome || outcome.kind === "stay") suspend(app, run, interrupted, attempt);
  };

  useLayoutEffect(() => {
    let wasPaused = attempt.paused;
    const stopWatching = attempt.changed.subscribe(() => {
      if (isPlaying(attempt.world)) state.outcome = undefined;
      else if (!state.outcome) {
        state.outcome = conclude(attempt);
        if (attempt.won) onWin?.(attempt);
      }
      if (attempt.paused && !wasPaused) save.current(true);
      wasPaused = attempt.paused;
      if (attempt.phase !== "ended" || !state.outcome) return;
      if (state.outcome.kind === "onward" && state.outcome.next) play(state.outcome.next);
      else if (state.outcome.kind !== "stay" && attempt.running) attempt.setRunning(false);
    });
    const interrupt = (): void => {
      const showsDialog = attempt.phase === "ended" && state.outcome?.kind !== "stay";
      if (!showsDialog) attempt.setPaused(true);
    };
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("blur", interrupt, options);
    addEventListener("pagehide", interrupt, options);
    document.addEventListener("visibilitychange", () => document.hidden && interrupt(), options);
    return () => {
      stopWatching();
      listening.abort();
    };
  }, [attempt]);

  // Leaving by the browser's Back keeps the game, to be continued from the title screen.
  useLayoutEffect(() => () => save.current(false), []);

  const quit = (): void => {
    saveProgress(attempt);
    discard(run.id);
    state.quit = true;
  };
  return { attempt, outcome: state.outcome, play, quit };
}
