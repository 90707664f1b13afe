import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { RunnerLevel } from "../../../components/runner.ts";
import { MAX_HINT_LENGTH } from "../../../formats/name.ts";
import type { Draft } from "../../editor/draft.ts";

/** Every keystroke is saved. The tidied hint shows once the typing is over. */
export function HintField({ draft }: { draft: Draft<RunnerLevel> }): VNode {
  const [typed, setTyped] = useState<string>();
  return (
    <label class="choice">
      <span>Hint</span>
      <textarea
        class="hint-field"
        rows={3}
        maxLength={MAX_HINT_LENGTH}
        value={typed ?? draft.level.hint ?? ""}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          draft.change({ ...draft.level, hint: value }, "hint");
        }}
        onBlur={() => setTyped(undefined)}
      />
    </label>
  );
}
