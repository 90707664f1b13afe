import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Problem } from "../../formats/level-format.ts";
import { Dialog } from "../kit/dialog.tsx";
import { counted } from "../kit/text.ts";
import type { Bench } from "./bench.ts";

interface StatusProps {
  bench: Bench;
  problems: readonly Problem[];
  /** Given once the level has a proof. */
  onWatch?(): void;
}

/** The checker's verdict in a line, which opens the full list. */
export function Status({ bench, problems, onWatch }: StatusProps): VNode {
  const [listing, setListing] = useState(false);
  const close = (): void => setListing(false);
  const [first] = problems;
  // What did not prevent a win is worth a look, but no more.
  const count = first ? counted(problems.length, onWatch ? "note" : "problem") : "No problems";
  const remark = onWatch ? "This can be won." : "Only a win proves that this can be won.";
  return (
    <>
      <button type="button" class="check" onClick={() => setListing(true)}>
        <span>
          {onWatch && <b class="good">Proven. </b>}
          {(first || !onWatch) && <b class={first && !onWatch ? "danger" : ""}>{count}. </b>}
          {first?.message ?? remark}
        </span>
      </button>
      {listing && (
        <Dialog title={count} wide onClose={close}>
          {problems.map(({ message, tile }) => (
            <button
              key={`${message}${tile?.x},${tile?.y}`}
              type="button"
              class="check"
              onClick={() => {
                close();
                if (tile) bench.goTo(tile);
              }}
            >
              {message}
            </button>
          ))}
          <p class="dim">
            {bench.spec.reach && "Shaded tiles can be reached from the start. "}
            {remark}
          </p>
          {onWatch && (
            <button type="button" class="primary" onClick={onWatch}>
              Watch the win
            </button>
          )}
        </Dialog>
      )}
    </>
  );
}
