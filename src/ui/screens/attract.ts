import { useEffect, useMemo, useState } from "preact/hooks";
import type { Level } from "../../engine/game.ts";
import { Playback, timelineOf } from "../../play/playback.ts";
import type { AppGame } from "../app-game.ts";
import { onChange } from "../kit/on-change.ts";
import { prefersStillness } from "../platform/device.ts";
import { holdingsOf } from "../saved.ts";

const IDLE_MS = 7000;
const BETWEEN_MS = 2000;
/** Beyond these, only levels already won are shown, so that nothing is given away. */
const ALWAYS_SHOWN = 3;

export interface Demo {
  readonly index: number;
  readonly playback: Playback;
}

/** The coach's routes, one after another, for as long as the player leaves the screen alone. */
export function Attract({ app, onDemo }: { app: AppGame; onDemo(demo: Demo | undefined): void }): null {
  const [round, setRound] = useState<number>();
  const { shelf, progress, coach } = holdingsOf(app);

  useEffect(() => {
    coach.load();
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
  }, []);

  const demo = useMemo(() => {
    if (round === undefined) return undefined;
    const { places } = shelf.builtIn;
    const shown = places.filter((place, index) => index < ALWAYS_SHOWN || progress.isWon(place));
    const place = shown[round % shown.length];
    const win = coach.winOf(place.level as Level);
    if (!win) return undefined;
    return {
      index: places.indexOf(place),
      playback: new Playback(timelineOf(app.rules.game, place.level as Level, win)),
    };
  }, [app, round]);

  useEffect(() => {
    onDemo(demo);
    if (!demo) return;
    const { timeline, ticks } = demo.playback;
    let timer: number | undefined;
    const stop = onChange(ticks, () => {
      if (timeline.position === timeline.length)
        timer = window.setTimeout(() => setRound((round ?? 0) + 1), BETWEEN_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [demo]);
  return null;
}
