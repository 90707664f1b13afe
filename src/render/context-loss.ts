/** A browser may throw away every canvas, as when a phone sleeps. It hands them back blank, one by one. */
import { type ReadonlySignal, signal } from "@preact/signals-core";

/** One repaint serves all the canvases that come back together. */
const GATHERING_MS = 50;

const count = signal(0);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Goes up when canvases have come back. Whatever paints one, or keeps a picture on one, must follow it. */
export const canvasRestorations: ReadonlySignal<number> = count;

function onRestored(): void {
  clearTimeout(timer);
  timer = setTimeout(() => count.value++, GATHERING_MS);
}

/** A canvas's context, with its loss reported by `canvasRestorations`. */
export function watchedContext(
  canvas: HTMLCanvasElement,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const context = canvas.getContext("2d", settings);
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  canvas.addEventListener("contextrestored", onRestored);
  return context;
}
