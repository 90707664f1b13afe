import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";

const isPressed = signal(false);
addEventListener("pointerdown", () => (isPressed.value = true), true);
for (const type of ["pointerup", "pointercancel", "blur"]) addEventListener(type, () => (isPressed.value = false));

/** The value as it was when no finger was down. For what moves the page, which must not happen under a stroke. */
export function useWhilePointerRests<T>(value: T): T {
  const shown = useRef(value);
  if (value !== shown.current && !isPressed.value) shown.current = value;
  return shown.current;
}
