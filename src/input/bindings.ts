import { codeOfLabel, type Layout } from "./layout.ts";

/** By command, its `KeyboardEvent.code`s and gamepad buttons. A command is an action's name, or one of the app's. */
export type Bindings = Readonly<Record<string, readonly string[]>>;

/** Where presses go, whatever made them. `source` tells keys and fingers apart. */
export interface PressTarget {
  press(source: string, command: string): void;
  release(source: string): void;
}

export const isPadCode = (code: string): boolean => code.startsWith("Pad");

/** Keys that the system acts on, or whose coming up it does not always report. */
export const canBind = (code: string): boolean => !/^(Alt|Meta|OS|CapsLock|ContextMenu|Tab|Unidentified|$)/.test(code);

/** The arrows and the gamepad's directions, with the further keys that a game gives each. */
export function directionKeys(more: Partial<Record<"left" | "right" | "up" | "down", string[]>> = {}): Bindings {
  return {
    left: ["ArrowLeft", ...(more.left ?? []), "PadLeft"],
    right: ["ArrowRight", ...(more.right ?? []), "PadRight"],
    up: ["ArrowUp", ...(more.up ?? []), "PadUp"],
    down: ["ArrowDown", ...(more.down ?? []), "PadDown"],
  };
}

export function commandsByCode(bindings: Bindings): Map<string, string> {
  return new Map(Object.entries(bindings).flatMap(([command, codes]) => codes.map((code) => [code, command] as const)));
}

/** Commands whose usual key is a letter to remember, and not a place under the hand. */
const BY_LETTER = new Set(["undo", "redo", "restart", "rewind", "hint", "look", "sound", "music"]);

/**
 * A game's usual keys on this layout, with the player's choices over them. No key is left with two commands. A stored
 * choice may be anything: one that is the usual is no choice, and keys that cannot work are left out.
 */
export function resolveBindings(usual: Bindings, stored: Bindings, layout: Layout): Bindings {
  const isChosen = (command: string): boolean =>
    Object.hasOwn(stored, command) && `${stored[command]}` !== `${usual[command]}`;
  const rank = (command: string): number => (isChosen(command) ? 0 : BY_LETTER.has(command) ? 2 : 1);
  const taken = new Set<string>();
  const claim = (...candidates: (string | undefined)[]): string[] => {
    const code = candidates.find((one) => one !== undefined && canBind(one) && !taken.has(one));
    if (code) taken.add(code);
    return code ? [code] : [];
  };
  const resolved: Record<string, readonly string[]> = { ...usual };
  for (const command of Object.keys(usual).sort((a, b) => rank(a) - rank(b))) {
    const lettered = (code: string): string | undefined =>
      rank(command) === 2 && code.startsWith("Key") ? codeOfLabel(layout, code.slice(3)) : undefined;
    resolved[command] = (isChosen(command) ? stored : usual)[command].flatMap((code) => claim(lettered(code), code));
  }
  return resolved;
}
