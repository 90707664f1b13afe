import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { defaultStart, type Level, type Point } from "../../engine/game.ts";
import { CanvasPainter } from "../../render/canvas-painter.ts";
import { ART_SIZE, type Palette, restingFrame } from "../../render/scene.ts";
import type { AppGame } from "../app-game.ts";
import { paletteOf } from "../saved.ts";

const SMALL_TILE = 8;
const FRAME_BUDGET_MS = 6;
const MAX_PICTURES = 100;

/** One for each set of inks and size, since a painter forgets its scaled sprites when either changes. */
const painters = new Map<string, CanvasPainter>();
/** The least recently shown come first. */
const pictures = new Map<Level, { picture: HTMLCanvasElement; palette: Palette }>();
const waiting = new Set<() => void>();
let frame = 0;

const newCanvas = (): HTMLCanvasElement => document.createElement("canvas");

function copyTo(canvas: HTMLCanvasElement, source: HTMLCanvasElement): HTMLCanvasElement {
  Object.assign(canvas, { width: source.width, height: source.height }).getContext("2d")?.drawImage(source, 0, 0);
  return canvas;
}

/** The result lasts only until the next call. Undefined for a draft too unfinished to make a world of. */
function paint(app: AppGame, level: Level, palette: Palette, tile: number): HTMLCanvasElement | undefined {
  const { game, scene } = app;
  const key = `${tile}${Object.values(palette)}`;
  const known = painters.get(key);
  const painter = known ?? new CanvasPainter(newCanvas());
  painters.set(key, painter);
  try {
    const world = game.createWorld(level, defaultStart(game));
    const { width, height } = scene.size(world);
    Object.assign(painter.canvas, { width: width * tile, height: height * tile });
    painter.begin(known?.palette[" "] ? known.palette : palette, tile);
    painter.fill(" ", 0, 0, width, height);
    scene.drawStill(painter, world);
    scene.drawMoving(painter, restingFrame(world));
    return painter.canvas;
  } catch (error) {
    if (!app.files?.format.whyUnplayable(level)) throw error;
  }
}

function smallPicture(app: AppGame, level: Level, palette: Palette): HTMLCanvasElement | undefined {
  let kept = pictures.get(level);
  if (kept?.palette !== palette) {
    const painted = paint(app, level, palette, SMALL_TILE);
    kept = painted && { picture: copyTo(newCanvas(), painted), palette };
  }
  pictures.delete(level);
  if (kept) pictures.set(level, kept);
  if (pictures.size > MAX_PICTURES) pictures.delete(pictures.keys().next().value as Level);
  return kept?.picture;
}

function drawWaiting(): void {
  const deadline = performance.now() + FRAME_BUDGET_MS;
  frame = 0;
  for (const draw of waiting) {
    if (performance.now() > deadline) {
      frame = requestAnimationFrame(drawWaiting);
      return;
    }
    waiting.delete(draw);
    draw();
  }
}

function mark(canvas: HTMLCanvasElement, { x, y }: Point, tile: number): void {
  const context = canvas.getContext("2d");
  // White edged with red shows on any tile, in any theme.
  for (const [strokeStyle, lineWidth] of [
    ["#e00", tile / 2],
    ["#fff", tile / 6],
  ]) {
    context && Object.assign(context, { strokeStyle, lineWidth });
    context?.strokeRect((x - 0.25) * tile, (y - 0.25) * tile, tile * 1.5, tile * 1.5);
  }
}

interface ThumbnailProps {
  app: AppGame;
  level: Level | undefined;
  /** Its place in its pack, which decides its colours. */
  index: number;
  /** Tiles to ring. */
  marks?: readonly Point[];
  /** Drawn at once and at full size. A small one waits for a frame with time to spare. */
  large?: boolean;
}

export function Thumbnail({ app, level, index, marks = [], large }: ThumbnailProps): VNode {
  const ref = useRef<HTMLCanvasElement>(null);
  const palette = paletteOf(app, index);
  useLayoutEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const draw = (): void => {
      const picture = level && (large ? paint(app, level, palette, ART_SIZE) : smallPicture(app, level, palette));
      copyTo(canvas, picture ?? newCanvas());
      if (picture) for (const tile of marks) mark(canvas, tile, large ? ART_SIZE : SMALL_TILE);
    };
    if (large || (level && pictures.has(level))) return draw();
    waiting.add(draw);
    frame ||= requestAnimationFrame(drawWaiting);
    return () => waiting.delete(draw);
  }, [app, level, palette, JSON.stringify(marks)]);
  return <canvas ref={ref} class="thumbnail" />;
}
