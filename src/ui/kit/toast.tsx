import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { InputError } from "../../engine/input-error.ts";

const shown = signal("");
let timer: number | undefined;

/** Shows a sentence for as long as it takes to read. */
export function notify(text: string): void {
  shown.value = text;
  clearTimeout(timer);
  if (text !== "") timer = window.setTimeout(() => notify(""), 2500 + text.length * 50);
}

/** The sentence for bad input. Any other error is a fault of ours, and is thrown on. */
export function explain(error: unknown): string {
  if (error instanceof InputError) return error.message;
  throw error;
}

export function Toast(): VNode {
  const message = shown.value;
  const toast = useRef<HTMLDivElement>(null);
  // As a popover it is drawn above any open dialog.
  useLayoutEffect(() => {
    toast.current?.togglePopover?.(false);
    toast.current?.togglePopover?.(true);
  }, [message]);
  return (
    <div ref={toast} class="toast" popover="manual" role="status">
      {message}
    </div>
  );
}
