import { useEffect, useMemo, useState } from "preact/hooks";
import { DEFAULT_SEED, type Level } from "../../engine/game.ts";
import { parseScript } from "../../engine/script.ts";
import type { AppGame } from "../app-game.ts";
import { builtInPack, progressIn } from "../library.ts";
import { prefersStillness } from "../platform/device.ts";
import { Playback } from "../play/playback.ts";

const IDLE_MS = 7000;
const BETWEEN_MS = 2000;
/** Beyond these, only levels already won are shown, so that nothing is given away. */
const ALWAYS_SHOWN = 3;

export interface Demo {
  readonly index: number;
  readonly playback: Playback;
}

/** Recorded wins, one after another, for as long as the player leaves the screen alone. */
export function useAttract(app: AppGame): Demo | undefined {
  const [round, setRound] = useState<number>();
  const pack = builtInPack(app);
  // Watching a puzzle solved would spoil it.
  const enabled = app.takeBack === "rewind" && pack.wins.length > 0;

  useEffect(() => {
    if (!enabled) return;
    let timer: number | undefined;
    const wake = (): void => {
      setRound(undefined);
      clearTimeout(timer);
      timer = window.setTimeout(() => prefersStillness() || setRound(0), IDLE_MS);
    };
    wake();
    const listening = new AbortController();
    for (const type of ["keydown", "pointerdown", "menucommand"]) {
      addEventListener(type, wake, { capture: true, signal: listening.signal });
    }
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [enabled]);

  const demo = useMemo(() => {
    if (round === undefined) return undefined;
    const index = round % Math.min(pack.wins.length, Math.max(ALWAYS_SHOWN, progressIn(app, pack.id).highest));
    const moves = parseScript(app.game, pack.wins[index].moves);
    return { index, playback: Playback.of(app.game, pack.levelAt(index) as Level, { seed: DEFAULT_SEED, moves }) };
  }, [app, round]);

  useEffect(() => {
    if (!demo) return;
    const { timeline, ticked } = demo.playback;
    let timer: number | undefined;
    const stop = ticked.subscribe(() => {
      if (timeline.position === timeline.length)
        timer = window.setTimeout(() => setRound((round ?? 0) + 1), BETWEEN_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [demo]);
  return demo;
}
