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
let frameRequested = false;

const newCanvas = (): HTMLCanvasElement => document.createElement("canvas");

function copyTo(canvas: HTMLCanvasElement, source: HTMLCanvasElement): HTMLCanvasElement {
  Object.assign(canvas, { width: source.width, height: source.height }).getContext("2d")?.drawImage(source, 0, 0);
  return canvas;
}

/** The result lasts only until the next call. */
function paint({ game, scene }: AppGame, level: Level, palette: Palette, tile: number): HTMLCanvasElement {
  const key = `${tile}${Object.values(palette)}`;
  const known = painters.get(key);
  const painter = known ?? new CanvasPainter(newCanvas());
  painters.set(key, painter);
  const world = game.createWorld(level, defaultStart(game));
  const { width, height } = scene.size(world);
  Object.assign(painter.canvas, { width: width * tile, height: height * tile });
  painter.begin(known?.palette ?? palette, tile);
  painter.fill(" ", 0, 0, width, height);
  scene.drawStill(painter, world);
  scene.drawMoving(painter, restingFrame(world));
  return painter.canvas;
}

function smallPicture(app: AppGame, level: Level, palette: Palette): HTMLCanvasElement {
  let kept = pictures.get(level);
  if (kept?.palette !== palette)
    kept = { picture: copyTo(newCanvas(), paint(app, level, palette, SMALL_TILE)), palette };
  pictures.delete(level);
  pictures.set(level, kept);
  if (pictures.size > MAX_PICTURES) pictures.delete(pictures.keys().next().value as Level);
  return kept.picture;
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
  const palette = paletteOf(app, index);
  useLayoutEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const draw = (): void => {
      const picture = level && (large ? paint(app, level, palette, ART_SIZE) : smallPicture(app, level, palette));
      copyTo(canvas, picture ?? newCanvas());
      for (const tile of marks) mark(canvas, tile, large ? ART_SIZE : SMALL_TILE);
    };
    if (large || (level && pictures.has(level))) return draw();
    waiting.add(draw);
    requestFrame();
    return () => waiting.delete(draw);
  }, [app, level, palette, JSON.stringify(marks)]);
  return <canvas ref={ref} class="thumbnail" />;
}
