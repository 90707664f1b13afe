import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Level } from "../../engine/game.ts";
import type { Win } from "../../engine/replay.ts";
import type { AppGame } from "../app-game.ts";
import { runLength } from "../bests.ts";
import { IconButton } from "../kit/icon.tsx";
import { PAUSE, PLAY } from "../kit/icons.ts";
import { Page } from "../kit/page.tsx";
import { useUpdates } from "../kit/updates.ts";
import { Board } from "./board.tsx";
import { Playback, paceOf } from "./playback.ts";

const SPEEDS = [1, 2, 4, 0.25, 0.5];
/** Time left for the last animation before a finished replay stops. */
const LINGER_SECONDS = 1.5;

function Transport({ app, playback }: { app: AppGame; playback: Playback }): VNode {
  useUpdates(playback.moved);
  useUpdates(playback.changed);
  const { position, length } = playback.timeline;
  const playing = playback.running && position < length;
  const toggle = (): void => {
    if (position === length) playback.seek(0);
    playback.setRunning(!playing);
  };
  const nextSpeed = (): void => {
    playback.speed = SPEEDS[(SPEEDS.indexOf(playback.speed) + 1) % SPEEDS.length];
    playback.changed.signal();
  };
  return (
    <div class="transport">
      <IconButton art={playing ? PAUSE : PLAY} label={playing ? "Pause" : "Play"} onClick={toggle} />
      <input
        type="range"
        aria-label="Position"
        max={length}
        value={position}
        data-stride={app.game.ticksPerSecond ? Math.round(paceOf(app.game)) : 1}
        onPointerDown={() => playback.setRunning(false)}
        onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
      />
      <span class="time">{runLength(app.game, position)}</span>
      <button type="button" aria-label={`Speed ×${playback.speed}`} onClick={nextSpeed}>
        ×{playback.speed}
      </button>
    </div>
  );
}

interface WatchProps {
  app: AppGame;
  level: Level;
  levelIndex: number;
  win: Win;
  title: string;
  onLeave(): void;
}

/** A whole screen that plays a win, with pause, scrubbing and speed. */
export function Watch({ app, level, levelIndex, win, title, onLeave }: WatchProps): VNode {
  const playback = useMemo(() => Playback.of(app.game, level, win), [app, level, win]);
  useLayoutEffect(() => {
    const timer = setInterval(() => {
      if (playback.running && playback.secondsSinceEnd > LINGER_SECONDS) playback.setRunning(false);
    }, 500);
    return () => clearInterval(timer);
  }, [playback]);
  return (
    <Page title={title} back={onLeave} class="watch">
      <Board app={app} playback={playback} levelIndex={levelIndex} label={`Replay of ${level.name}`} />
      <Transport app={app} playback={playback} />
    </Page>
  );
}
