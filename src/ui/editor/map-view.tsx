/** The map being drawn on, and the overview of it. */
import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../../engine/game.ts";
import { clamp } from "../../render/area.ts";
import { CanvasPainter } from "../../render/canvas-painter.ts";
import type { Painter, Palette } from "../../render/scene.ts";
import { usePainting } from "../kit/painting.ts";
import type { Bench } from "./bench.ts";
import { tilesOf } from "./grid.ts";
import { listenToEditorKeys } from "./keys.tsx";
import { listenToPointers } from "./pointers.ts";
import type { Brush } from "./spec.ts";

const REACH_OPACITY = 0.17;
const GRID_OPACITY = 0.13;
/** In CSS pixels. */
const OVERVIEW = { width: 100, height: 48 };

/** A level as the editor shows it. A new object stands for a new look. */
export interface Picture {
  readonly palette: Palette;
  readonly reach: Uint8Array | undefined;
  readonly faults: readonly Point[];
  draw(painter: Painter): void;
}

function usePainter(canvas: RefObject<HTMLCanvasElement | null>): () => CanvasPainter {
  const painter = useRef<CanvasPainter>(null);
  return () => (painter.current ??= new CanvasPainter(canvas.current as HTMLCanvasElement));
}

/** The grid, the shading and the marks are in the page's colours, so that they suit every game and theme. */
function drawGuides(painter: CanvasPainter, { camera, size }: Bench, { reach, faults }: Picture): void {
  const context = painter.canvas.getContext("2d") as CanvasRenderingContext2D;
  const colours = getComputedStyle(painter.canvas);
  const side = Math.round(camera.tileSize * camera.pixelRatio);
  const hair = Math.ceil(camera.pixelRatio);
  const dip = (colour: string, opacity: number): void => {
    context.fillStyle = context.strokeStyle = colours.getPropertyValue(colour);
    context.globalAlpha = opacity;
  };
  context.save();
  context.translate(-painter.scrollX, -painter.scrollY);
  dip("--good", REACH_OPACITY);
  for (const { x, y } of tilesOf(size)) {
    if (reach?.[y * size.width + x]) context.fillRect(x * side, y * side, side, side);
  }
  dip("--text", GRID_OPACITY);
  for (let x = 0; x <= size.width; x++) context.fillRect(x * side, 0, hair, size.height * side);
  for (let y = 0; y <= size.height; y++) context.fillRect(0, y * side, size.width * side, hair);
  dip("--danger", 1);
  context.lineWidth = 2 * hair;
  for (const { x, y } of faults) {
    context.beginPath();
    context.arc((x + 0.5) * side, (y + 0.5) * side, side * 0.7, 0, 2 * Math.PI);
    context.stroke();
  }
  context.restore();
}

interface ViewProps {
  bench: Bench;
  picture: Picture;
}

export function MapView({ bench, picture, brushes }: ViewProps & { brushes: readonly Brush[] }): VNode {
  const surface = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const painterOf = usePainter(canvas);
  bench.revision.value;
  const { camera, cursor, stroke, brush } = bench;
  const { origin, tileSize, view, pixelRatio } = camera;

  useLayoutEffect(() => {
    const element = surface.current as HTMLElement;
    const measure = (): void => {
      camera.view = { width: element.clientWidth, height: element.clientHeight };
      camera.pixelRatio = devicePixelRatio;
      bench.touch();
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    element.focus();
    const stops = [listenToPointers(element, bench), listenToEditorKeys(element, bench, brushes)];
    return () => {
      observer.disconnect();
      for (const stop of stops) stop();
    };
  }, [bench, brushes]);

  usePainting(() => {
    const painter = painterOf();
    const inPixels = (length: number): number => Math.round(length * pixelRatio);
    Object.assign(painter.canvas, { width: inPixels(view.width), height: inPixels(view.height) });
    Object.assign(painter, { scrollX: inPixels(-origin.x), scrollY: inPixels(-origin.y) });
    painter.begin(picture.palette, inPixels(tileSize));
    picture.draw(painter);
    drawGuides(painter, bench, picture);
  }, [picture, origin.x, origin.y, tileSize, view]);

  const [left, top] = [origin.x + cursor.x * tileSize, origin.y + cursor.y * tileSize];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it is drawn on with the keyboard
    <div ref={surface} class="map" role="application" aria-label="Map" tabIndex={0} data-tool={bench.tool}>
      <canvas ref={canvas} />
      <i
        class={stroke ? "cursor drawing" : "cursor"}
        style={{ translate: `${left}px ${top}px`, width: `${tileSize}px`, height: `${tileSize}px` }}
      />
      <small aria-live="polite">
        {brush?.label ?? "Eraser"} {cursor.x + 1},{cursor.y + 1}
      </small>
    </div>
  );
}

/** The whole level, small, with a box round the part in view. Dragging moves the view; the cursor keys do the same. */
export function Overview({ bench, picture }: ViewProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const painterOf = usePainter(canvas);
  bench.revision.value;
  const { camera, size } = bench;
  const scale = Math.min(OVERVIEW.width / size.width, OVERVIEW.height / size.height);
  usePainting(() => {
    const painter = painterOf();
    const side = Math.ceil(scale * devicePixelRatio);
    Object.assign(painter.canvas, { width: size.width * side, height: size.height * side });
    painter.begin(picture.palette, side);
    picture.draw(painter);
  }, [picture]);

  const look = (event: PointerEvent): void => {
    if (event.buttons === 0) return;
    const element = canvas.current as HTMLElement;
    const { left, top } = element.getBoundingClientRect();
    element.setPointerCapture(event.pointerId);
    camera.put({ x: (event.clientX - left) / scale, y: (event.clientY - top) / scale });
    bench.touch();
  };
  const near = camera.pointAt({ x: 0, y: 0 });
  const far = camera.pointAt({ x: camera.view.width, y: camera.view.height });
  const margins = [near.y, size.width - far.x, size.height - far.y, near.x];
  const inset = margins.map((tiles) => `${clamp(tiles * scale, 0, OVERVIEW.width)}px`).join(" ");
  return (
    <div class="overview" role="img" aria-label="Overview" onPointerDown={look} onPointerMove={look}>
      <canvas ref={canvas} style={{ width: `${size.width * scale}px` }} />
      <i style={{ inset }} />
    </div>
  );
}
