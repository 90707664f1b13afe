/** Turns gamepads into presses of named buttons, which are bound like keys. */

import { buttonsDown, type PadState } from "./pad-mapping.ts";
import { LEAN, reportPress } from "./pad-presses.ts";
import { directionAt, leanAt } from "./touch.ts";

const STICK_THRESHOLD = 0.5;
const POLL_MS = 8;

const codeFor = (direction: string): string => `Pad${direction[0].toUpperCase()}${direction.slice(1)}`;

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
    for (const code of before) if (!pressed.has(code)) reportPress(code, false);
    for (const code of pressed) if (!before.has(code)) reportPress(code, true);
    timer = pads.length > 0 ? window.setTimeout(poll, POLL_MS) : undefined;
  };
  addEventListener("gamepadconnected", () => {
    if (timer === undefined) poll();
  });
  poll();
}
