import type { ReadonlySignal } from "@preact/signals";

/** Like `subscribe`, but silent about the value that the signal has now. Returns a function that stops it. */
export function onChange(source: ReadonlySignal<unknown>, listener: () => void): () => void {
  let isListening = false;
  const stop = source.subscribe(() => isListening && listener());
  isListening = true;
  return stop;
}
