import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { defaultStart, type Level, type Point } from "../../engine/game.ts";
import { CanvasPainter } from "../../render/canvas-painter.ts";
import { canvasRestorations } from "../../render/context-loss.ts";
import { ART_SIZE, type Palette, restingFrame } from "../../render/scene.ts";
import type { AppGame } from "../app-game.ts";
import { usePainting } from "../kit/painting.ts";
import { paletteOf } from "../saved.ts";

/** A small picture of a level with more tiles than this along a side is drawn at half size. */
const FULL_SIZE_SIDE = 16;
const FRAME_BUDGET_MS = 6;
/** 12 MB of pictures. */
const MAX_KEPT_PIXELS = 3_000_000;

interface Picture {
  canvas: HTMLCanvasElement;
  readonly palette: Palette;
  /** In pixels. */
  readonly tile: number;
  /** A kept picture is blank once this is out of date. */
  readonly restorations: number;
}

/** One for each set of inks and size, since a painter forgets its scaled sprites when either changes. */
const painters = new Map<string, CanvasPainter>();
/** The least recently shown come first. */
const pictures = new Map<Level, Picture>();
const waiting = new Set<() => void>();
let frameRequested = false;

const newCanvas = (): HTMLCanvasElement => document.createElement("canvas");

function copyTo(canvas: HTMLCanvasElement, source: HTMLCanvasElement): HTMLCanvasElement {
  Object.assign(canvas, { width: source.width, height: source.height }).getContext("2d")?.drawImage(source, 0, 0);
  return canvas;
}

/** The picture's canvas is the painter's, and lasts only until the next call. */
function paint({ rules: { game }, look: { scene } }: AppGame, level: Level, palette: Palette, large: boolean): Picture {
  const world = game.createWorld(level, defaultStart(game));
  const { width, height } = scene.size(world);
  const tile = large || Math.max(width, height) <= FULL_SIZE_SIDE ? ART_SIZE : ART_SIZE / 2;
  const key = [large, tile, ...Object.values(palette)].join();
  const known = painters.get(key);
  const painter = known ?? new CanvasPainter(newCanvas());
  painters.set(key, painter);
  Object.assign(painter.canvas, { width: width * tile, height: height * tile });
  // Scenery goes only with a scene's own palette. A copy leaves it out, which is quicker and clearer when small.
  painter.begin(known?.palette ?? (large ? palette : { ...palette }), tile);
  painter.fill(" ", 0, 0, width, height);
  scene.drawStill(painter, world);
  scene.drawMoving(painter, restingFrame(world));
  return { canvas: painter.canvas, palette, tile, restorations: canvasRestorations.peek() };
}

function smallPicture(app: AppGame, level: Level, palette: Palette): Picture {
  let kept = pictures.get(level);
  if (kept?.palette !== palette || kept.restorations !== canvasRestorations.peek()) {
    kept = paint(app, level, palette, false);
    kept.canvas = copyTo(newCanvas(), kept.canvas);
  }
  pictures.delete(level);
  pictures.set(level, kept);
  let pixels = 0;
  for (const [shown, { canvas }] of [...pictures].reverse()) {
    pixels += canvas.width * canvas.height;
    if (pixels > MAX_KEPT_PIXELS) pictures.delete(shown);
  }
  return kept;
}

function drawWaiting(): void {
  const deadline = performance.now() + FRAME_BUDGET_MS;
  for (const draw of waiting) {
    waiting.delete(draw);
    draw();
    if (performance.now() > deadline) break;
  }
  frameRequested = false;
  requestFrame();
}

function requestFrame(): void {
  if (frameRequested || waiting.size === 0) return;
  frameRequested = true;
  requestAnimationFrame(drawWaiting);
}

function mark(canvas: HTMLCanvasElement, { x, y }: Point, tile: number): void {
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  // White edged with red shows on any tile, in any theme.
  for (const [strokeStyle, lineWidth] of [
    ["#e00", tile / 2],
    ["#fff", tile / 6],
  ]) {
    Object.assign(context, { strokeStyle, lineWidth });
    context.strokeRect((x - 0.25) * tile, (y - 0.25) * tile, tile * 1.5, tile * 1.5);
  }
}

export interface ThumbnailProps {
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
  const palette = paletteOf(app.look, index);
  usePainting(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const draw = (): void => {
      const picture = level && (large ? paint(app, level, palette, true) : smallPicture(app, level, palette));
      copyTo(canvas, picture?.canvas ?? newCanvas());
      if (picture) for (const place of marks) mark(canvas, place, picture.tile);
    };
    if (large || (level && pictures.has(level))) return draw();
    waiting.add(draw);
    requestFrame();
    return () => waiting.delete(draw);
  }, [app, level, palette, JSON.stringify(marks)]);
  return <canvas ref={ref} class="thumbnail" />;
}
