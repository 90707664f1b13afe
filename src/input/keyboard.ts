import type { PressTarget } from "./bindings.ts";

export function isTyping(event: Event): boolean {
  const { target } = event;
  if (target instanceof HTMLInputElement) return !["checkbox", "radio", "range", "file"].includes(target.type);
  return target instanceof HTMLTextAreaElement;
}

export interface KeyTarget extends PressTarget {
  /** The command for a key at this moment; undefined leaves the key to the page. */
  commandFor(code: string): string | undefined;
}

/** Sends keys to a target, by their position on the keyboard. Returns a function that stops it. */
export function listenToKeys(target: KeyTarget): () => void {
  const onDown = (event: KeyboardEvent): void => {
    if (event.defaultPrevented || isTyping(event) || event.metaKey || event.altKey) return;
    let command = target.commandFor(event.code);
    // Ctrl is left to the browser's shortcuts, except for undo and in a game that plays with it.
    if (event.ctrlKey && !target.commandFor("ControlLeft") && command !== "undo" && command !== "redo") return;
    if (command === "undo" && event.shiftKey) command = "redo";
    if (command === undefined) return;
    event.preventDefault();
    if (!event.repeat) target.press(event.code, command);
  };
  const onUp = (event: KeyboardEvent): void => target.release(event.code);
  addEventListener("keydown", onDown, true);
  addEventListener("keyup", onUp, true);
  return () => {
    removeEventListener("keydown", onDown, true);
    removeEventListener("keyup", onUp, true);
  };
}
