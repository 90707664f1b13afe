import { useLayoutEffect } from "preact/hooks";
import { isTyping, printedOn } from "../../input/keyboard.ts";

/** For a screen's one-letter shortcuts. `obey` is given the letter as printed, and returns whether it was one. */
export function useLetterKeys(obey: (letter: string, code: string) => boolean): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const { repeat, defaultPrevented, ctrlKey, metaKey, altKey, code } = event;
      if (repeat || defaultPrevented || ctrlKey || metaKey || altKey || isTyping(event)) return;
      if (obey(printedOn(event), code)) event.preventDefault();
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });
}
