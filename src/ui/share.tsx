import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Level } from "../engine/game.ts";
import { toReplay, type Win } from "../engine/replay.ts";
import { isError, type LevelFormat } from "../formats/level-format.ts";
import { encodeLink } from "../formats/link.ts";
import { identityOf, textOfLevel } from "../library/game-levels.ts";
import type { AppGame } from "./app-game.ts";
import { Confirm, Dialog } from "./kit/dialog.tsx";
import { explain, notify } from "./kit/toast.tsx";
import { holdingsOf } from "./saved.ts";
import { useFormat } from "./use-format.ts";

async function linkTo(app: AppGame, level: Level, win: Win | undefined): Promise<string> {
  const run = win && toReplay(app.rules.game, win.seed, win.moves);
  const token = await encodeLink({ game: app.id, levelText: textOfLevel(app.rules, level), run });
  return `${location.href.split(/[?#]/)[0]}#/shared/${token}`;
}

/** Resolves to false where there is no clipboard, as over plain HTTP. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

async function copyLink(url: string): Promise<boolean> {
  const copied = await copyText(url);
  if (copied) notify("Link copied.");
  return copied;
}

/** Resolves to false if the link has gone nowhere, and must be shown. */
async function handOver(data: ShareData, message: string): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    // The player cancelled, or there is nothing to share with. The browser does not say which.
    if ((error as Error).name === "AbortError") return false;
  }
  return copyLink(message);
}

/** The checker's first error, unless the level is known to have been won. */
function doubtAbout(app: AppGame, format: LevelFormat | undefined, level: Level): string | undefined {
  const { shelf, progress, replays } = holdingsOf(app);
  const key = identityOf(app.rules, level);
  const isBuiltIn = shelf.campaigns.some(({ places }) => places.some((place) => place.key === key));
  if (isBuiltIn || progress.isWon({ key, level }) || replays.proofOf(level)) return undefined;
  return format?.check(level).find(isError)?.message;
}

interface ShareProps {
  app: AppGame;
  level: Level;
  /** A run for the friend to race. */
  win?: Win;
  /** A line that goes before the link. */
  text?: string;
  class?: string;
  children: ComponentChildren;
}

/** Shares a level through the share sheet, else the clipboard, else as text to copy. */
export function ShareButton({ app, level, win, text, class: more, children }: ShareProps): VNode {
  const [shownLink, setShownLink] = useState<string>();
  const [doubt, setDoubt] = useState<string>();
  const format = useFormat(app.rules).value;
  const share = async (): Promise<void> => {
    try {
      const url = await linkTo(app, level, win);
      const message = text ? `${text} ${url}` : url;
      if (!(await handOver({ url, title: level.name || app.rules.title, text }, message))) setShownLink(message);
    } catch (error) {
      notify(explain(error));
    }
  };
  const shareOrAsk = (): void => {
    const found = win ? undefined : doubtAbout(app, format, level);
    if (found) setDoubt(found);
    else share();
  };
  const copyShown = async (url: string): Promise<void> => {
    if (await copyLink(url)) setShownLink(undefined);
    else notify("The browser would not copy it. Select the link and copy it yourself.");
  };
  return (
    <>
      <button type="button" class={more} onClick={shareOrAsk}>
        {children}
      </button>
      {doubt && (
        <Confirm title="Share with errors?" verb="Share anyway" onConfirm={share} onClose={() => setDoubt(undefined)}>
          {doubt} Your friend may be unable to win.
        </Confirm>
      )}
      {shownLink && (
        <Dialog title="Copy this link" wide onClose={() => setShownLink(undefined)}>
          <textarea
            readOnly
            rows={5}
            aria-label="Link"
            value={shownLink}
            onFocus={(event) => event.currentTarget.select()}
          />
          {navigator.clipboard && (
            <button type="button" class="primary" onClick={() => copyShown(shownLink)}>
              Copy
            </button>
          )}
        </Dialog>
      )}
    </>
  );
}
