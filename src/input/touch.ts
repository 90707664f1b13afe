/** Fingers on the keypad and the board. A sliding finger keeps its first target, so all of this goes by coordinates. */

import type { PressTarget } from "./bindings.ts";
import { leaningTo } from "./controls.ts";

/** The middle of the direction pad that does nothing, as a share of its half-width. */
const DEAD_ZONE = 0.16;
/** How much further the other axis must lead before a held direction gives way, so that a diagonal does not flutter. */
const STICKINESS = 1.25;
const DIAGONAL = Math.tan(Math.PI / 6);
const SWIPE_PIXELS = 24;

/** The direction for an offset from the middle of the pad, given the one being held. */
export function directionAt(x: number, y: number, held?: string): string {
  const heldSideways = held === "left" || held === "right";
  const bias = held === undefined ? 1 : heldSideways ? STICKINESS : 1 / STICKINESS;
  if (Math.abs(x) * bias >= Math.abs(y)) return x < 0 ? "left" : "right";
  return y < 0 ? "up" : "down";
}

/** The lesser half of a diagonal, which is the middle third of the angle between two directions. */
export function leanAt(x: number, y: number, main: string): string | undefined {
  if (Math.min(Math.abs(x), Math.abs(y)) < DIAGONAL * Math.max(Math.abs(x), Math.abs(y))) return undefined;
  return main === "left" || main === "right" ? directionAt(0, y) : directionAt(x, 0);
}

/** What one finger is pressing. */
interface Grip {
  readonly command?: string;
  readonly lean?: string;
}

type CommandAt = (event: PointerEvent, held: string | undefined) => Grip;

/** Follows each finger that lands on an element, pressing whatever it slides over. Returns a function that stops it. */
function followFingers(element: HTMLElement, target: PressTarget, commandAt: CommandAt): () => void {
  const fingers = new Map<number, Grip>();
  const swap = (source: string, from: string | undefined, to: string | undefined): void => {
    if (from === to) return;
    target.release(source);
    if (to !== undefined) target.press(source, to);
  };
  const hold = (finger: number, grip: Grip): void => {
    const { command, lean } = fingers.get(finger) ?? {};
    if (command === grip.command && lean === grip.lean) return;
    fingers.set(finger, grip);
    swap(`finger ${finger}`, command, grip.command);
    swap(`finger ${finger} lean`, lean && leaningTo(lean), grip.lean && leaningTo(grip.lean));
    const held = new Set(Array.from(fingers.values(), (one) => one.command));
    for (const key of element.querySelectorAll<HTMLElement>("[data-command]")) {
      key.classList.toggle("held", held.has(key.dataset.command));
    }
  };
  const onDown = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, {});
    hold(event.pointerId, commandAt(event, undefined));
  };
  const onMove = (event: PointerEvent): void => {
    if (fingers.has(event.pointerId)) hold(event.pointerId, commandAt(event, fingers.get(event.pointerId)?.command));
  };
  const onUp = (event: PointerEvent): void => {
    hold(event.pointerId, {});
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
    for (const finger of fingers.keys()) hold(finger, {});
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
    if (Math.hypot(x, y) < DEAD_ZONE) return {};
    const command = directionAt(x, y, held);
    return { command, lean: leanAt(x, y, command) };
  });
}

/** For a group of elements with `data-command`. A finger that strays off them all keeps the last one held. */
export function listenToButtons(group: HTMLElement, target: PressTarget): () => void {
  return followKeypad(group, target, ({ clientX, clientY }, held) => {
    const button = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-command]");
    return { command: button && group.contains(button) ? button.dataset.command : held };
  });
}

/** A swipe presses its direction until the finger lifts or turns. */
export function listenToSwipes(surface: HTMLElement, target: PressTarget): () => void {
  let from = { x: 0, y: 0 };
  return followFingers(surface, target, ({ type, clientX: x, clientY: y }, held) => {
    if (type !== "pointerdown" && Math.hypot(x - from.x, y - from.y) < SWIPE_PIXELS) return { command: held };
    const direction = type === "pointerdown" ? undefined : directionAt(x - from.x, y - from.y, held);
    from = { x, y };
    return { command: direction };
  });
}
