import type { VNode } from "preact";
import { isPadCode } from "../../input/bindings.ts";
import { keyName } from "../../input/key-names.ts";

export function KeyCaps({ codes }: { codes: readonly string[] }): VNode {
  return (
    <span class="key-caps">
      {codes.map((code) => (
        <kbd key={code} class={isPadCode(code) ? "dim" : undefined}>
          {keyName(code)}
        </kbd>
      ))}
    </span>
  );
}
