import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Level } from "../../engine/game.ts";
import type { Win } from "../../engine/replay.ts";
import { lengthOf } from "../../engine/replay.ts";
import { runLength } from "../../play/figures.ts";
import { Playback, paceOf, timelineOf } from "../../play/playback.ts";
import type { AppGame } from "../app-game.ts";
import { IconButton } from "../kit/icon.tsx";
import { PAUSE, PLAY } from "../kit/icons.ts";
import { Page } from "../kit/page.tsx";
import { Board } from "./board.tsx";
import { Lens } from "./lens.ts";
import { Overview } from "./overview.tsx";

const SPEEDS = [1, 2, 4, 0.25, 0.5];
/** Time left for the last animation before a finished replay stops. */
const LINGER_SECONDS = 1.5;

function Transport({ playback }: { playback: Playback }): VNode {
  playback.movements.value;
  const { game, position, length } = playback.timeline;
  const speed = playback.speed.value;
  const playing = playback.running && position < length;
  const toggle = (): void => {
    if (position === length) playback.seek(0);
    playback.setRunning(!playing);
  };
  const nextSpeed = (): void => {
    playback.speed.value = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
  };
  return (
    <div class="transport">
      <IconButton art={playing ? PAUSE : PLAY} label={playing ? "Pause" : "Play"} onClick={toggle} />
      <input
        type="range"
        aria-label="Position"
        max={length}
        value={position}
        data-stride={game.ticksPerSecond ? Math.round(paceOf(game)) : 1}
        onPointerDown={() => playback.setRunning(false)}
        onInput={(event) => playback.seek(event.currentTarget.valueAsNumber)}
      />
      <span class="time">{runLength(game, lengthOf(game, playback.world))}</span>
      <button type="button" aria-label={`Speed ×${speed}`} onClick={nextSpeed}>
        ×{speed}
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
  const playback = useMemo(() => new Playback(timelineOf(app.rules.game, level, win)), [app, level, win]);
  const lens = useMemo(() => new Lens(), []);
  useLayoutEffect(() => {
    const timer = setInterval(() => {
      if (playback.running && playback.secondsSinceEnd > LINGER_SECONDS) playback.setRunning(false);
    }, 500);
    return () => clearInterval(timer);
  }, [playback]);
  return (
    <Page title={title} back={onLeave} class="watch">
      <Board
        look={app.look}
        playback={playback}
        lens={lens}
        levelIndex={levelIndex}
        label={`Replay of ${level.name}`}
      />
      <Overview look={app.look} lens={lens} world={playback.world} levelIndex={levelIndex} />
      <Transport playback={playback} />
    </Page>
  );
}
