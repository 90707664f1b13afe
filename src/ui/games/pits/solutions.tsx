import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { InputError } from "../../../engine/input-error.ts";
import { formatScript, parseScript } from "../../../engine/script.ts";
import { toLurd } from "../../../formats/pits/lurd.ts";
import { Dialog } from "../../kit/dialog.tsx";
import { explain, notify } from "../../kit/toast.tsx";
import { copyText } from "../../share.tsx";
import type { PitsProps } from "./look.ts";

/** Copies and pastes moves: as LURD, or as a script when they wait, answer or use an item. */
export function Solutions({ app, session }: PitsProps): VNode {
  const { run, start, timeline, won } = session.attempt;
  const [text, setText] = useState<string>();
  const [fault, setFault] = useState("");
  const open = (first: string): void => {
    setFault("");
    setText(first);
  };
  const copy = async (): Promise<void> => {
    const moves = toLurd(run.level, start, timeline.moves()) ?? formatScript(app.rules.game, timeline.moves());
    if (moves === "") notify("No moves to copy yet.");
    else if (await copyText(moves)) notify("Moves copied.");
    else open(moves);
  };
  const play = (): void => {
    try {
      const moves = parseScript(app.rules.game, text ?? "");
      if (moves.length === 0) throw new InputError("There are no moves here.");
      session.send({ type: "paste", moves });
    } catch (error) {
      setFault(`LURD uses only the letters l, u, r and d, with counts and brackets. ${explain(error)}`);
    }
  };
  return (
    <>
      <button type="button" onClick={copy}>
        Copy LURD
      </button>
      {!won && (
        <button type="button" onClick={() => open("")}>
          Paste LURD
        </button>
      )}
      {text !== undefined && (
        <Dialog title="LURD" wide onClose={() => setText(undefined)}>
          <textarea
            class="typed"
            autofocus
            rows={3}
            aria-label="Moves"
            spellcheck={false}
            value={text}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          {fault && (
            <p class="dim" role="alert">
              {fault}
            </p>
          )}
          {!won && (
            <button type="button" class="primary" onClick={play}>
              Play from the start
            </button>
          )}
        </Dialog>
      )}
    </>
  );
}
