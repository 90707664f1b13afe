/** Turns gamepads into presses of named buttons, which are bound like keys. */
import { signal } from "@preact/signals-core";
import { buttonsDown, type PadState } from "./pad-mapping.ts";
import { directionAt, leanAt } from "./touch.ts";

const STICK_THRESHOLD = 0.5;
const POLL_MS = 8;

/** Returns true if it used the press, which hides it from listeners added before it. */
export type PadListener = (code: string, down: boolean) => boolean;

const listeners: PadListener[] = [];

export function listenToPads(listener: PadListener): () => void {
  listeners.unshift(listener);
  return () => listeners.splice(listeners.indexOf(listener), 1);
}

/** Counts the presses of every button, whoever takes them. */
export const padPresses = signal(0);

/** Ends the code for the lesser half of a stick's diagonal, which cannot be bound. */
const LEAN = " lean";

const codeFor = (direction: string): string => `Pad${direction[0].toUpperCase()}${direction.slice(1)}`;

/** The direction button that a code leans towards, if it is a lean. */
export const leanIn = (code: string): string | undefined =>
  code.endsWith(LEAN) ? code.slice(0, -LEAN.length) : undefined;

export function pressedOn(pad: PadState): string[] {
  const codes = buttonsDown(pad);
  const [x = 0, y = 0] = pad.axes;
  if (Math.max(Math.abs(x), Math.abs(y)) < STICK_THRESHOLD) return codes;
  const main = directionAt(x, y);
  const lean = leanAt(x, y, main);
  return [...codes, codeFor(main), ...(lean ? [codeFor(lean) + LEAN] : [])];
}

/** Gamepads have no button events, so they are polled, but only while one is connected. */
export function watchGamepads(): void {
  let pressed = new Set<string>();
  let timer: number | undefined;
  const poll = (): void => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const before = pressed;
    pressed = new Set(pads.flatMap(pressedOn));
    for (const code of before) if (!pressed.has(code)) listeners.some((listener) => listener(code, false));
    for (const code of pressed) {
      if (before.has(code)) continue;
      padPresses.value++;
      listeners.some((listener) => listener(code, true));
    }
    timer = pads.length > 0 ? window.setTimeout(poll, POLL_MS) : undefined;
  };
  addEventListener("gamepadconnected", () => {
    if (timer === undefined) poll();
  });
}
