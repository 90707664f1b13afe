import { computed } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Timeline } from "../../engine/timeline.ts";
import type { World } from "../../engine/world.ts";
import type { Showing } from "../../play/playback.ts";
import { paintSprite } from "../../render/bitmap.ts";
import { BoardView } from "../../render/board-view.ts";
import type { Frame } from "../../render/scene.ts";
import type { GameLook } from "../game-look.ts";
import { onChange } from "../kit/on-change.ts";
import { showBitmap } from "../kit/picture.tsx";
import { prefersStillness, vibrate } from "../platform/device.ts";
import { playSound } from "../platform/sound.ts";
import { paletteOf, settings } from "../saved.ts";
import { runFrames } from "./frame-loop.ts";
import type { Lens } from "./lens.ts";

/** Under reduced motion an ending shows only its last frame. */
const LONG_AFTER_END = 10;
const JOLT_MS = 30;

interface BoardProps {
  look: GameLook;
  playback: Showing;
  lens?: Lens;
  /** Picks the palette. */
  levelIndex: number;
  label: string;
  silent?: boolean;
  /** Draws the scene's aids to a player. */
  aids?: boolean;
  /** Never scrolls, however small that makes the level. */
  whole?: boolean;
  /** Whether to zoom out to all of the level for now. It may read signals. */
  standsBack?(): boolean;
  /** Fixed to the top of the board. */
  bar?: ComponentChildren;
  /** Laid over all of the board's room. */
  children?: ComponentChildren;
}

function frameOf(playback: Showing, { world, previous }: Timeline): Frame<World> {
  const still = prefersStillness();
  const secondsSinceEnd = still && playback.secondsSinceEnd > 0 ? LONG_AFTER_END : playback.secondsSinceEnd;
  return { world, previous, blend: playback.blend, seconds: still ? 0 : playback.seconds, secondsSinceEnd };
}

function sound(look: GameLook, { events }: World): void {
  for (let index = 0; index < events.count; index++) {
    const kind = events.kind[index];
    if (events.kind.indexOf(kind) < index) continue;
    playSound(look.sounds[kind]);
    if (look.jolts?.includes(kind) && settings().haptics) vibrate(JOLT_MS);
  }
}

/** Shows a playback as large as its place allows, and runs it. */
export function Board(props: BoardProps): VNode {
  const { look, playback, lens, levelIndex, label, silent, aids, whole, standsBack, bar, children } = props;
  const stage = useRef<HTMLDivElement>(null);
  const holder = useRef<HTMLDivElement>(null);
  const view = useRef<BoardView<World>>(null);

  useLayoutEffect(() => {
    const created = new BoardView(holder.current as HTMLElement, look.scene);
    created.canvas.className = "board-surface";
    view.current = created;
    return () => created.destroy();
  }, [look]);

  useLayoutEffect(() => {
    const [board, room, screen] = [view.current, stage.current, holder.current];
    if (!board || !room || !screen) return;
    const cabinet = room.firstElementChild as HTMLElement;
    const showsAll = computed(() => standsBack?.() || (look.loadOverview && settings().wholeLevel));
    let drawnAt = playback.seconds;
    const draw = (): void => {
      const { running, seconds, timeline, ghost } = playback;
      const frame = frameOf(playback, timeline);
      board.draw(frame, {
        aids,
        whole,
        standsBack: showsAll.peek(),
        // The camera must follow him even under reduced motion, but then it neither trails nor zooms.
        glide: running && !prefersStillness() ? seconds - drawnAt : undefined,
        focus: lens?.focus.peek(),
        overlay: lens && (lens.overlay ?? lens.hint) && lens.draw,
        ghost: ghost && frameOf(playback, ghost),
      });
      drawnAt = seconds;
      lens?.onDraw?.(frame, board.camera.view);
      if (lens) lens.scrolls.value = board.scrolls;
      if (running && timeline.position === 0) board.prepare(frame.world);
    };
    const fitAndDraw = (): void => {
      const frameWidth = cabinet.offsetWidth - cabinet.clientWidth;
      const frameHeight = cabinet.offsetHeight - screen.offsetHeight;
      board.resize(room.clientWidth - frameWidth, room.clientHeight - frameHeight, devicePixelRatio);
      draw();
    };
    const palette = computed(() => paletteOf(look, levelIndex));
    const applyPalette = (): void => {
      board.setPalette(palette.value);
      if (!look.border) return;
      const border = document.createElement("canvas");
      showBitmap(border, paintSprite(look.border, palette.value));
      cabinet.style.borderImageSource = `url(${border.toDataURL()})`;
    };
    applyPalette();
    board.startLevel();
    if (lens) lens.board = board;
    fitAndDraw();
    const sizes = new ResizeObserver(fitAndDraw);
    sizes.observe(room);
    const stops = [
      () => sizes.disconnect(),
      runFrames(playback, draw),
      onChange(playback.ticks, () => {
        if (!prefersStillness()) board.showEvents(playback.world.events, playback.seconds);
        if (!silent) sound(look, playback.world);
      }),
      onChange(playback.movements, () => lens?.follow()),
      onChange(showsAll, draw),
      onChange(palette, () => {
        applyPalette();
        draw();
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [look, playback, levelIndex, silent, whole]);

  return (
    <div ref={stage} class="stage">
      <div class={look.border ? "cabinet framed" : "cabinet"}>
        {bar}
        <div ref={holder} class="board" role="img" aria-label={label} />
      </div>
      {children}
    </div>
  );
}
