import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Beacon } from "../../engine/beacon.ts";
import { InputError } from "../../engine/input-error.ts";
import { useUpdates } from "./updates.ts";

const changed = new Beacon();
let message = "";
let timer: number | undefined;

/** Shows a sentence for as long as it takes to read. */
export function notify(text: string): void {
  message = text;
  clearTimeout(timer);
  if (text !== "") timer = window.setTimeout(() => notify(""), 2500 + text.length * 50);
  changed.signal();
}

/** The sentence for bad input. Any other error is a fault of ours, and is thrown on. */
export function explain(error: unknown): string {
  if (error instanceof InputError) return error.message;
  throw error;
}

export function Toast(): VNode {
  useUpdates(changed);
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
