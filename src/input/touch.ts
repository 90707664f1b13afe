/** Fingers on the keypad and the board. A sliding finger keeps its first target, so all of this goes by coordinates. */
import type { PressTarget } from "./bindings.ts";

/** The middle of the direction pad that does nothing, as a share of its half-width. */
const DEAD_ZONE = 0.16;
/** How much further the other axis must lead before a held direction gives way, so that a diagonal does not flutter. */
const STICKINESS = 1.25;
const SWIPE_PIXELS = 24;

/** The direction for an offset from the middle of the pad, given the one being held. */
export function directionAt(x: number, y: number, held?: string): string {
  const heldSideways = held === "left" || held === "right";
  const bias = held === undefined ? 1 : heldSideways ? STICKINESS : 1 / STICKINESS;
  if (Math.abs(x) * bias >= Math.abs(y)) return x < 0 ? "left" : "right";
  return y < 0 ? "up" : "down";
}

type CommandAt = (event: PointerEvent, held: string | undefined) => string | undefined;

/** Follows each finger that lands on an element, pressing whatever it slides over. Returns a function that stops it. */
function followFingers(element: HTMLElement, target: PressTarget, commandAt: CommandAt): () => void {
  const fingers = new Map<number, string | undefined>();
  const hold = (finger: number, command: string | undefined): void => {
    if (fingers.get(finger) === command) return;
    fingers.set(finger, command);
    target.release(`finger ${finger}`);
    if (command !== undefined) target.press(`finger ${finger}`, command);
    const held = new Set(fingers.values());
    for (const key of element.querySelectorAll<HTMLElement>("[data-command]")) {
      key.classList.toggle("held", held.has(key.dataset.command));
    }
  };
  const onDown = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, undefined);
    hold(event.pointerId, commandAt(event, undefined));
  };
  const onMove = (event: PointerEvent): void => {
    if (fingers.has(event.pointerId)) hold(event.pointerId, commandAt(event, fingers.get(event.pointerId)));
  };
  const onUp = (event: PointerEvent): void => {
    hold(event.pointerId, undefined);
    fingers.delete(event.pointerId);
  };
  const stop = new AbortController();
  const options = { signal: stop.signal };
  element.addEventListener("pointerdown", onDown, options);
  element.addEventListener("pointermove", onMove, options);
  element.addEventListener("pointerup", onUp, options);
  element.addEventListener("pointercancel", onUp, options);
  // The click that follows a touch would land on any dialog that the press has just opened.
  element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault(), options);
  element.addEventListener("contextmenu", (event) => event.preventDefault(), options);
  return () => {
    stop.abort();
    for (const finger of fingers.keys()) target.release(`finger ${finger}`);
  };
}

function followKeypad(pad: HTMLElement, target: PressTarget, commandAt: CommandAt): () => void {
  // Marks the keys as one group, for the guard against stray taps.
  pad.dataset.pad = "";
  // On iOS, a key at the screen's edge would otherwise start the swipe that goes back.
  const keepTouch = (event: TouchEvent): unknown => event.cancelable && event.preventDefault();
  pad.addEventListener("touchstart", keepTouch, { passive: false });
  const stopFollowing = followFingers(pad, target, commandAt);
  return () => {
    pad.removeEventListener("touchstart", keepTouch);
    stopFollowing();
  };
}

/** A thumb that strays off the pad keeps steering. */
export function listenToDirectionPad(pad: HTMLElement, target: PressTarget): () => void {
  return followKeypad(pad, target, ({ clientX, clientY }, held) => {
    const { left, top, width, height } = pad.getBoundingClientRect();
    const x = ((clientX - left) / width) * 2 - 1;
    const y = ((clientY - top) / height) * 2 - 1;
    return Math.hypot(x, y) < DEAD_ZONE ? undefined : directionAt(x, y, held);
  });
}

/** For a group of elements with `data-command`. A finger that strays off them all keeps the last one held. */
export function listenToButtons(group: HTMLElement, target: PressTarget): () => void {
  return followKeypad(group, target, ({ clientX, clientY }, held) => {
    const button = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-command]");
    return button && group.contains(button) ? button.dataset.command : held;
  });
}

/** A swipe presses its direction until the finger lifts or turns. */
export function listenToSwipes(surface: HTMLElement, target: PressTarget): () => void {
  let from = { x: 0, y: 0 };
  return followFingers(surface, target, ({ type, clientX: x, clientY: y }, held) => {
    if (type !== "pointerdown" && Math.hypot(x - from.x, y - from.y) < SWIPE_PIXELS) return held;
    const direction = type === "pointerdown" ? undefined : directionAt(x - from.x, y - from.y, held);
    from = { x, y };
    return direction;
  });
}
