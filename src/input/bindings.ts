/** By command, its `KeyboardEvent.code`s and gamepad buttons. A command is an action's name, or one of the app's. */
export type Bindings = Readonly<Record<string, readonly string[]>>;

/** Where presses go, whatever made them. `source` tells keys and fingers apart. */
export interface PressTarget {
  press(source: string, command: string): void;
  release(source: string): void;
}

export const isPadCode = (code: string): boolean => code.startsWith("Pad");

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

/** Makes `code` a command's first key, taking it from any other command. */
export function rebind(bindings: Bindings, command: string, code: string): Record<string, string[]> {
  const entries = Object.entries(bindings).map(([name, codes]) => {
    const others = codes.filter((other) => other !== code);
    return [name, name === command ? [code, ...others] : others];
  });
  return Object.fromEntries(entries);
}
