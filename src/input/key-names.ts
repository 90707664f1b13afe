import { layout } from "./layout.ts";

const ARROWS: Record<string, string> = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };
const APPLE_NAMES: Record<string, string> = { Enter: "Return", Backspace: "Delete", Delete: "Fn+Delete" };

export const isApple = (): boolean => /^(Mac|iP)/.test(globalThis.navigator?.platform ?? "");

/** A short name for a key as this keyboard has it, such as `Z`, `Num 7` or `Pad A`. */
export function keyName(code: string): string {
  return (
    ARROWS[code] ??
    layout.value.get(code) ??
    (isApple() ? APPLE_NAMES[code] : undefined) ??
    code
      .replace(/^Digit/, "")
      .replace(/^Numpad/, "Num")
      .replace(/^Escape/, "Esc")
      .replace(/^Control/, "Ctrl")
      .replace(/([a-z])([A-Z\d])/g, "$1 $2")
  );
}
