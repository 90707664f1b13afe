/** Hash routes, which work from any sub-path of any static host. The route changes at once, and the history follows. */
import { computed, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { HistoryMirror, type Trail } from "./platform/history-mirror.ts";
import { ignoreRestOfGesture } from "./platform/stray-input.ts";

/** A dialog, or a screen with no address of its own. It has a history entry that repeats the path under it. */
interface Layer {
  readonly order: number;
  close(): void;
}

/** From the bottom up. */
let layers: readonly Layer[] = [];
let layersOpened = 0;
let homePath = "/";

const mirror: HistoryMirror = new HistoryMirror({
  wanted: () => [...screens.peek(), ...layers.map(() => path.peek())],
  onTravel,
});

const withoutLayers = (trail: Trail): Trail => trail.slice(0, trail.findLastIndex((at) => at !== trail.at(-1)) + 2);

/** The screens that Back leads through, ending with the one in view. */
const screens = signal(withoutLayers(mirror.trail));
const path = computed(() => screens.value.at(-1) ?? "");
const route = computed(() => path.value.split("/").slice(1));

function show(trail: Trail): void {
  if (trail.at(-1) !== path.peek()) ignoreRestOfGesture();
  screens.value = trail;
}

function onTravel(to: Trail, from: Trail): void {
  const isBackFromLayer = to.length < from.length && withoutLayers(from).length <= to.length;
  if (!isBackFromLayer || to.at(-1) !== path.peek()) {
    show(withoutLayers(to));
    return;
  }
  const closing = layers.slice(to.length - screens.peek().length);
  for (const layer of closing.reverse()) layer.close();
  // The entry was left by a dialog that a reload closed. Back must still do something.
  if (layers.length === 0 && closing.length === 0) history.go(screens.peek().length - to.length - 1);
}

/** The parts of `#/runner/watch/3`. A component that reads them follows them. */
export const currentRoute = (): string[] => route.value;

/** Names the screen that an address with no route shows. */
export function setHomePath(home: string): void {
  homePath = home;
}

const screenAt = (at: string): string => (at.length > 1 ? at : homePath);

/** Where a screen is among those that Back leads through, or -1. */
const depthOf = (to: string): number => screens.peek().findLastIndex((at) => screenAt(at) === screenAt(to));

/** `replace` leaves no step in the history, for a screen that Back should skip. */
export function navigate(to: string, replace = false): void {
  const behind = replace ? screens.peek().slice(0, -1) : screens.peek();
  const isThere = behind.length > 0 && screenAt(behind[behind.length - 1]) === screenAt(to);
  show(isThere ? behind : [...behind, to]);
  mirror.syncSoon();
}

/** Leaves for an outer screen by unwinding the history, so that the browser's Back never leads in again. */
export function returnTo(to: string): void {
  const index = depthOf(to);
  if (index < 0) {
    navigate(to, true);
    return;
  }
  show(screens.peek().slice(0, index + 1));
  mirror.syncSoon();
}

function setLayers(open: readonly Layer[]): void {
  layers = open;
  ignoreRestOfGesture();
  mirror.syncSoon();
}

/** While a dialog, or a screen with no address of its own, is open, the browser's Back closes it and goes no further. */
export function useBackToClose(isOpen: boolean, close: () => void): void {
  // Numbered while rendering, since a child's effect runs before that of the parent that it lies over.
  const layer = useMemo<Layer>(() => ({ order: layersOpened++, close }), [isOpen]);
  layer.close = close;
  useLayoutEffect(() => {
    if (!isOpen) return;
    setLayers([...layers, layer].sort((a, b) => a.order - b.order));
    return () => setLayers(layers.filter((other) => other !== layer));
  }, [layer]);
}

// Left to the browser, a link would make an entry with no trail.
addEventListener("click", (event) => {
  const href = (event.target as Element).closest?.("a[href^='#/']")?.getAttribute("href");
  const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!href || wantsNewTab || event.defaultPrevented) return;
  event.preventDefault();
  const to = href.slice(1);
  if (depthOf(to) < 0) navigate(to);
  else returnTo(to);
});
