import type { PressTarget } from "./bindings.ts";

export function isTyping(event: Event): boolean {
  const { target } = event;
  if (target instanceof HTMLInputElement) return !["checkbox", "radio", "range", "file"].includes(target.type);
  return target instanceof HTMLTextAreaElement;
}

export interface KeyTarget extends PressTarget {
  /** The command for a key at this moment; undefined leaves the key to the page. */
  commandFor(code: string): string | undefined;
  /** Whether Ctrl+Z and its kin are the game's at this moment. */
  canUndo(): boolean;
}

type Stroke = Pick<KeyboardEvent, "code" | "key" | "repeat" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">;

/** A Latin letter or sign counts as printed. A digit goes by its position, as does a letter of another script. */
export const printedOn = ({ key, code }: Pick<Stroke, "key" | "code">): string =>
  (code.startsWith("Key") && !/^[ -~]$/.test(key)) || (code.startsWith("Digit") && !/^[+-]$/.test(key))
    ? code.slice(-1)
    : key.toUpperCase();

const isCtrl = (code: string): boolean => code.startsWith("Control");

function undoShortcut(stroke: Stroke): string | undefined {
  if (!(stroke.ctrlKey || stroke.metaKey) || stroke.altKey) return undefined;
  return { Z: stroke.shiftKey ? "redo" : "undo", Y: "redo" }[printedOn(stroke)];
}

/** Turns keys into presses: the game's by their position, and the system's undo and redo by their letter. */
export class Keyboard {
  private readonly held = new Set<string>();
  /** A Ctrl that the game plays with, and that may yet turn out to be the start of Ctrl+Z. */
  private undecided: string | undefined;

  constructor(private readonly target: KeyTarget) {}

  /** Returns whether the key was the game's. */
  down(stroke: Stroke): boolean {
    const { target, held } = this;
    const { code, repeat } = stroke;
    // While Cmd is down, macOS tells of no other key that comes up.
    if (stroke.key === "Meta") this.letGo();
    const shortcut = target.canUndo() ? undoShortcut(stroke) : undefined;
    if (shortcut) {
      this.undecided = undefined;
      target.press(code, shortcut);
      target.release(code);
      return true;
    }
    const isBrowsers = stroke.metaKey || stroke.altKey || (stroke.ctrlKey && ![code, ...held].some(isCtrl));
    const command = isBrowsers ? undefined : target.commandFor(code);
    if (repeat) return command !== undefined;
    if (command === undefined) {
      this.undecided = undefined;
      return false;
    }
    this.decide();
    held.add(code);
    if (isCtrl(code) && target.canUndo()) this.undecided = code;
    else target.press(code, command === "undo" && stroke.shiftKey ? "redo" : command);
    return true;
  }

  up(code: string): void {
    if (code === this.undecided) this.decide();
    this.held.delete(code);
    this.target.release(code);
  }

  letGo(): void {
    this.undecided = undefined;
    for (const code of this.held) this.up(code);
  }

  private decide(): void {
    const code = this.undecided;
    this.undecided = undefined;
    const command = code && this.target.commandFor(code);
    if (code && command) this.target.press(code, command);
  }
}

/** Returns a function that stops it. */
export function listenToKeys(target: KeyTarget): () => void {
  const keyboard = new Keyboard(target);
  const listening = new AbortController();
  const { signal } = listening;
  const onDown = (event: KeyboardEvent): void => {
    if (!event.defaultPrevented && !isTyping(event) && keyboard.down(event)) event.preventDefault();
  };
  addEventListener("keydown", onDown, { signal, capture: true });
  addEventListener("keyup", ({ code }) => keyboard.up(code), { signal, capture: true });
  addEventListener("blur", () => keyboard.letGo(), { signal });
  return () => {
    listening.abort();
    keyboard.letGo();
  };
}
