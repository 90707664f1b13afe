import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { PitsAction } from "../../../components/pits.ts";
import { MAX_REPLY_LENGTH } from "../../../engine/game.ts";
import { pictureFor } from "../../../render/pits/pictures.ts";
import { type Notice, noticesOf, promptOf } from "../../../systems/pits/notices.ts";
import { Dialog } from "../../kit/dialog.tsx";
import { onChange } from "../../kit/on-change.ts";
import { Picture } from "../../kit/picture.tsx";
import { DockedDialog } from "../../play/docked-dialog.tsx";
import { paletteOf } from "../../saved.ts";
import type { PitsProps } from "./look.ts";

/** Shows the latest turn's messages and pictures. The question comes from the world, so a resumed game asks again. */
export function Notices({ app, session }: PitsProps): VNode | null {
  const { attempt } = session;
  const { world } = attempt;
  attempt.movements.value;
  const [shown, show] = useState<Notice[]>([]);
  useLayoutEffect(
    () =>
      onChange(attempt.ticks, () => {
        const notices = noticesOf(world).filter(({ kind }) => kind !== "prompt");
        if (notices.length === 0) return;
        session.send({ type: "hold", holdup: "notice" });
        show(notices);
      }),
    [attempt],
  );
  const prompt = attempt.following ? undefined : promptOf(world);
  const asks = prompt !== undefined;
  if (shown.length === 0 && !asks) return null;

  const close = (reply = ""): void => {
    session.send({ type: "hold", holdup: undefined });
    show([]);
    if (asks)
      session.send({ type: "follow", source: "reply", moves: [{ action: PitsAction.Answer, ticks: 1, reply }] });
  };
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    close((event.target as HTMLFormElement).querySelector("input")?.value);
  };
  // Words alone leave the board in sight. A picture needs the room, and a question must stay clear of a keyboard.
  const Box = asks || shown.some(({ kind }) => kind === "picture") ? Dialog : DockedDialog;
  return (
    <Box title={asks ? "Question" : "Message"} class="notices" onClose={() => close()}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long sign must scroll by keyboard */}
      <div class="said" tabIndex={0}>
        {shown.map(({ kind, text }, place) =>
          kind === "picture" ? (
            <Picture key={place} class="scene" art={pictureFor(text)} palette={paletteOf(app.look)} label={text} />
          ) : (
            <p key={place}>{text}</p>
          ),
        )}
        {asks && <p>{prompt}</p>}
      </div>
      <form onSubmit={onSubmit}>
        {asks && (
          <input
            autofocus
            class="typed"
            aria-label="Answer"
            maxLength={MAX_REPLY_LENGTH}
            autocomplete="off"
            spellcheck={false}
          />
        )}
        <div class="row">
          {asks && (
            <button type="button" onClick={() => close()}>
              Cancel
            </button>
          )}
          <button type="submit" class="primary" autofocus={!asks}>
            OK
          </button>
        </div>
      </form>
    </Box>
  );
}
