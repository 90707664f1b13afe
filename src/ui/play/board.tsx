import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Timeline } from "../../engine/timeline.ts";
import type { World } from "../../engine/world.ts";
import { paintSprite } from "../../render/bitmap.ts";
import { BoardView } from "../../render/board-view.ts";
import type { Frame } from "../../render/scene.ts";
import type { AppGame } from "../app-game.ts";
import { showBitmap } from "../kit/picture.tsx";
import { prefersStillness, vibrate } from "../platform/device.ts";
import { playSound } from "../platform/sound.ts";
import { paletteOf, settings, store } from "../saved.ts";
import { runFrames } from "./frame-loop.ts";
import type { Playback } from "./playback.ts";

/** Under reduced motion an ending shows only its last frame. */
const LONG_AFTER_END = 10;
const JOLT_MS = 30;

interface BoardProps {
  app: AppGame;
  playback: Playback;
  /** Picks the palette. */
  levelIndex: number;
  label: string;
  silent?: boolean;
  /** Shows all of the level, however small that makes it. */
  whole?: boolean;
  /** Fixed to the top of the board. */
  bar?: ComponentChildren;
  /** Laid over the board. */
  children?: ComponentChildren;
}

function frameOf(playback: Playback, { world, previous }: Timeline): Frame<World> {
  const still = prefersStillness();
  const secondsSinceEnd = still && playback.secondsSinceEnd > 0 ? LONG_AFTER_END : playback.secondsSinceEnd;
  return { world, previous, blend: playback.blend, seconds: still ? 0 : playback.seconds, secondsSinceEnd };
}

function sound(app: AppGame, { events }: World): void {
  for (let index = 0; index < events.count; index++) {
    const kind = events.kind[index];
    if (events.kind.indexOf(kind) < index) continue;
    playSound(app.sounds[kind]);
    if (app.jolts?.includes(kind) && settings().haptics) vibrate(JOLT_MS);
  }
}

/** Shows a playback as large as its place allows, and runs it. */
export function Board({ app, playback, levelIndex, label, silent, whole, bar, children }: BoardProps): VNode {
  const stage = useRef<HTMLDivElement>(null);
  const holder = useRef<HTMLDivElement>(null);
  const view = useRef<BoardView<World>>(null);

  useLayoutEffect(() => {
    const created = new BoardView(holder.current as HTMLElement, app.scene);
    view.current = created;
    return () => created.destroy();
  }, [app]);

  useLayoutEffect(() => {
    const [board, room, screen] = [view.current, stage.current, holder.current];
    if (!board || !room || !screen) return;
    const cabinet = room.firstElementChild as HTMLElement;
    const draw = (): void => {
      const ghost = playback.ghost && frameOf(playback, playback.ghost);
      board.draw(frameOf(playback, playback.timeline), { whole, ...playback.view, ghost });
      if (playback.running && playback.timeline.position === 0) board.prepareSprites();
    };
    const fitAndDraw = (): void => {
      const frameWidth = cabinet.offsetWidth - cabinet.clientWidth;
      const frameHeight = cabinet.offsetHeight - screen.offsetHeight;
      board.resize(room.clientWidth - frameWidth, room.clientHeight - frameHeight, devicePixelRatio);
      draw();
    };
    let palette = paletteOf(app, levelIndex);
    const applyPalette = (): void => {
      board.setPalette(palette);
      if (!app.border) return;
      const border = document.createElement("canvas");
      showBitmap(border, paintSprite(app.border, palette));
      cabinet.style.borderImageSource = `url(${border.toDataURL()})`;
    };
    applyPalette();
    board.clearEffects();
    playback.tileAt = (x, y) => board.tileAt(x, y);
    fitAndDraw();
    const sizes = new ResizeObserver(fitAndDraw);
    sizes.observe(room);
    const stops = [
      () => sizes.disconnect(),
      runFrames(playback, draw),
      playback.ticked.subscribe(() => {
        if (!prefersStillness()) board.showEvents(playback.world.events, playback.seconds);
        if (!silent) sound(app, playback.world);
      }),
      store.subscribe(() => {
        if (palette === paletteOf(app, levelIndex)) return;
        palette = paletteOf(app, levelIndex);
        applyPalette();
        draw();
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [app, playback, levelIndex, silent, whole]);

  return (
    <div ref={stage} class="stage">
      <div class={app.border ? "cabinet framed" : "cabinet"}>
        {bar}
        <div class="screen">
          <div ref={holder} class="board" role="img" aria-label={label} />
          {children}
        </div>
      </div>
    </div>
  );
}
