import type { VNode } from "preact";

/** Goes under a text field. A full field drops further letters, and the end of a paste, without a sign of its own. */
export function TextLimit({ text, max }: { text: string; max: number }): VNode {
  return (
    <p class="dim" aria-live="polite">
      {text.length >= max && `Full: only ${max} characters fit.`}
    </p>
  );
}
