/** Mouse, pen and fingers on the map. */
import type { Point } from "../../engine/game.ts";
import type { Bench } from "./bench.ts";
import { isWithin } from "./grid.ts";

const MIDDLE_BUTTON = 1;
const RIGHT_BUTTON = 2;
const ZOOM_PER_WHEEL_PIXEL = 0.995;

const midpoint = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y) || 1;

/** One pointer draws, or drags the view; two pinch it. Returns a function that stops listening. */
export function listenToPointers(surface: HTMLElement, bench: Bench): () => void {
  const { camera } = bench;
  const pressed = new Map<number, Point>();
  const listening = new AbortController();
  const on = <K extends keyof HTMLElementEventMap>(type: K, handle: (event: HTMLElementEventMap[K]) => void): void =>
    surface.addEventListener(type, handle, { signal: listening.signal, passive: false });
  const placeOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const drag = (from: Point, to: Point, factor?: number): void => {
    camera.drag(from, to, factor);
    bench.touch();
  };

  on("pointerdown", (event) => {
    const tile = camera.tileAt(placeOf(event));
    surface.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, placeOf(event));
    bench.set({ stroke: undefined });
    if (pressed.size > 1 || bench.tool === "hand" || event.button === MIDDLE_BUTTON) return;
    if (!isWithin(bench.size, tile)) return;
    bench.moveTo(tile);
    bench.begin(event.button === RIGHT_BUTTON);
  });
  on("pointermove", (event) => {
    const [from, to] = [pressed.get(event.pointerId), placeOf(event)];
    const other = [...pressed.values()].find((place) => place !== from);
    const tile = camera.tileAt(to);
    if (!from) {
      if (!bench.stroke && isWithin(bench.size, tile)) bench.moveTo(tile);
      return;
    }
    pressed.set(event.pointerId, to);
    if (bench.stroke) bench.moveTo(tile);
    else if (other) drag(midpoint(from, other), midpoint(to, other), distance(to, other) / distance(from, other));
    else drag(from, to);
  });
  // A stroke that the system cuts short is kept too.
  on("lostpointercapture", ({ pointerId }) => pressed.delete(pointerId) && bench.end());
  on("wheel", (event) => {
    event.preventDefault();
    const place = placeOf(event);
    if (event.ctrlKey) drag(place, place, ZOOM_PER_WHEEL_PIXEL ** event.deltaY);
    else drag(place, { x: place.x - event.deltaX, y: place.y - event.deltaY });
  });
  on("contextmenu", (event) => event.preventDefault());
  // Or the tap would also click whatever dialog it has just opened.
  on("touchend", (event) => event.cancelable && event.preventDefault());
  return () => listening.abort();
}
