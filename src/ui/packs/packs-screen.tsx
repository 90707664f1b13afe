import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { importFiles } from "../../formats/import-files.ts";
import { importLevels } from "../../formats/import-levels.ts";
import type { LevelFormat } from "../../formats/level-format.ts";
import { tokenIn } from "../../formats/link.ts";
import { unusedName } from "../../library/pack.ts";
import { newId } from "../../storage/entry.ts";
import type { AppGame } from "../app-game.ts";
import { Dialog } from "../kit/dialog.tsx";
import { Page } from "../kit/page.tsx";
import { explain } from "../kit/toast.tsx";
import { pickFiles } from "../platform/files.ts";
import { navigate, useBackToClose } from "../router.ts";
import { holdingsOf, store } from "../saved.ts";
import { droppedFiles } from "./drop.ts";
import { takeLaunchedFiles } from "./launch-queue.ts";
import { PackCard } from "./pack-card.tsx";
import { type Offer, Preview } from "./preview.tsx";
import { nameForFiles } from "./review.ts";

takeLaunchedFiles();

/** Lists a game's packs, and takes in new ones from the picker, a drop or the clipboard. */
export function PacksScreen({ app, format }: { app: AppGame; format: LevelFormat }): VNode {
  const { shelf } = holdingsOf(app);
  const [offer, setOffer] = useState<Offer & { key: string }>();
  useBackToClose(offer !== undefined, () => setOffer(undefined));
  const [fault, setFault] = useState("");
  const [typed, setTyped] = useState<string>();
  const [isReading, setReading] = useState(false);
  const latestReading = useRef<Promise<unknown>>(undefined);
  const levels = `${app.look.words.level.toLowerCase()}s`;

  const read = async (source: readonly File[] | string | undefined): Promise<void> => {
    if (source === undefined) return;
    const pasted = typeof source === "string";
    // An installed app on iOS is never handed a link, so the player has to bring it.
    const token = pasted && !source.trim().includes("\n") && tokenIn(source);
    if (token) return navigate(`/shared/${token}`);
    const reading = pasted
      ? importLevels(format, "", new TextEncoder().encode(source), store.clock)
      : importFiles(format, source, store.clock);
    latestReading.current = reading;
    setReading(true);
    await reading.catch(() => {});
    // A large file must not take the place of one that was chosen after it.
    if (latestReading.current !== reading) return;
    setReading(false);
    try {
      const file = await reading;
      const stem = file.title || (pasted ? `Pasted ${levels}` : nameForFiles(source) || `Imported ${levels}`);
      const taken = shelf.own.map(({ name }) => name);
      setOffer({ key: newId(), name: unusedName(stem, taken), format, file });
      // It is back in its box if the player leaves the preview.
      setTyped(pasted ? source : undefined);
      setFault("");
    } catch (error) {
      setOffer(undefined);
      setFault(explain(error));
    }
  };
  useLayoutEffect(() => {
    const onPaste = ({ target, clipboardData }: ClipboardEvent): void => {
      if (!clipboardData || (target as Element).closest?.("input, textarea")) return;
      read(clipboardData.files.length > 0 ? [...clipboardData.files] : clipboardData.getData("text"));
    };
    const stopDrops = droppedFiles.subscribe((files) => {
      droppedFiles.value = undefined;
      read(files);
    });
    document.addEventListener("paste", onPaste);
    return () => {
      stopDrops();
      document.removeEventListener("paste", onPaste);
    };
  }, []);

  if (offer) return <Preview key={offer.key} app={app} offer={offer} onClose={() => setOffer(undefined)} />;
  const showTextBox = (text?: string): void => {
    setTyped(text);
    setFault("");
  };
  const alert = fault && (
    <p key={fault} class="danger" role="alert" ref={(element) => element?.scrollIntoView({ block: "nearest" })}>
      {fault}
    </p>
  );
  return (
    <Page title="Make & import" back={`/${app.id}`}>
      <div class="menu">
        <button type="button" class="primary" onClick={() => navigate(`/${app.id}/edit/${newId()}`)}>
          New {app.look.words.pack.toLowerCase()}
        </button>
        <button type="button" onClick={() => pickFiles(read)}>
          {isReading ? "Reading…" : "Import a file"}
        </button>
        <button type="button" onClick={() => showTextBox("")}>
          Paste text
        </button>
      </div>
      {(typed === undefined && alert) || (
        <p class="dim">
          Or drop files here, such as {format.fileName}
          {format.importers && " or another program's levels"}. Several make one {app.look.words.pack.toLowerCase()}.
          Paste text also opens a link.
        </p>
      )}
      <ul class="packs" aria-label={app.look.words.packs}>
        {[...shelf.campaigns, ...shelf.own].map((pack) => (
          <PackCard key={pack.id} app={app} pack={pack} format={format} />
        ))}
      </ul>
      {typed !== undefined && (
        <Dialog title={`Paste ${levels}`} wide onClose={() => showTextBox()}>
          <textarea
            autoFocus
            rows={7}
            wrap="off"
            spellcheck={false}
            aria-label={`Text of the ${levels}`}
            value={typed}
            onInput={(event) => showTextBox(event.currentTarget.value)}
          />
          {alert}
          <button type="button" class="primary" disabled={!typed} onClick={() => read(typed)}>
            Preview
          </button>
        </Dialog>
      )}
    </Page>
  );
}
