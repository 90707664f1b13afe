/** Who hears a gamepad's presses. The polling that finds them is loaded apart, in gamepad.ts. */
import { signal } from "@preact/signals-core";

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
export const LEAN = " lean";

/** The direction button that a code leans towards, if it is a lean. */
export const leanIn = (code: string): string | undefined =>
  code.endsWith(LEAN) ? code.slice(0, -LEAN.length) : undefined;

export function reportPress(code: string, down: boolean): void {
  if (down) padPresses.value++;
  listeners.some((listener) => listener(code, down));
}
