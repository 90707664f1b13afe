import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { InputError } from "../../engine/input-error.ts";
import type { LevelFormat } from "../../formats/level-format.ts";
import { readLevels } from "../../formats/read-levels.ts";
import { checkFileSize } from "../../formats/text-file.ts";
import { newId } from "../../storage/records.ts";
import type { AppGame } from "../app-game.ts";
import { Dialog } from "../kit/dialog.tsx";
import { Page } from "../kit/page.tsx";
import { explain } from "../kit/toast.tsx";
import { useUpdates } from "../kit/updates.ts";
import { builtInPack, storedPacks } from "../library.ts";
import { pickFile } from "../platform/files.ts";
import { navigate, useBackToClose } from "../router.ts";
import { store } from "../saved.ts";
import { fileDropped, takeDroppedFile } from "./drop.ts";
import { PackCard } from "./pack-card.tsx";
import { type Offer, Preview } from "./preview.tsx";
import { packNameFor } from "./review.ts";

async function bytesOf(file: File): Promise<Uint8Array> {
  checkFileSize(file.size);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new InputError("This could not be opened; choose a file, not a folder.");
  }
}

/** Lists a game's packs, and takes in new ones from the picker, a drop or the clipboard. */
export function PacksScreen({ app, format }: { app: AppGame; format: LevelFormat }): VNode {
  useUpdates(store);
  const [offer, setOffer] = useState<Offer & { key: string }>();
  useBackToClose(offer !== undefined, () => setOffer(undefined));
  const [fault, setFault] = useState("");
  const [typed, setTyped] = useState<string>();
  const levels = `${app.words.level.toLowerCase()}s`;

  const read = async (source: File | string | undefined): Promise<void> => {
    if (source === undefined) return;
    try {
      const pasted = typeof source === "string";
      const file = readLevels(format, pasted ? source : await bytesOf(source));
      const taken = storedPacks(app).map(({ name }) => name);
      setOffer({ key: newId(), name: packNameFor(pasted ? `Pasted ${levels}` : source.name, taken), format, file });
      setTyped(undefined);
      setFault("");
    } catch (error) {
      setOffer(undefined);
      setFault(explain(error));
    }
  };
  useLayoutEffect(() => {
    const onDrop = (): unknown => read(takeDroppedFile());
    const onPaste = ({ target, clipboardData }: ClipboardEvent): void => {
      if (!(target as Element).closest?.("input, textarea"))
        read(clipboardData?.files[0] ?? clipboardData?.getData("text"));
    };
    onDrop();
    const stopDrops = fileDropped.subscribe(onDrop);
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
    <Page title="Make & import" back={`/${app.game.id}`}>
      <div class="menu">
        <button type="button" class="primary" onClick={() => navigate(`/${app.game.id}/edit/${newId()}`)}>
          New {app.words.pack.toLowerCase()}
        </button>
        <button type="button" onClick={() => pickFile(read)}>
          Import a file
        </button>
        <button type="button" onClick={() => showTextBox("")}>
          Paste text
        </button>
      </div>
      {(typed === undefined && alert) || <p class="dim">Or drop a file here, such as {format.fileName}.</p>}
      <ul class="packs" aria-label={app.words.packs}>
        {[builtInPack(app), ...storedPacks(app)].map((pack) => (
          <PackCard key={pack.id} app={app} pack={pack} />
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
