import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { InputError } from "../../engine/input-error.ts";
import { decodeBytes } from "../../formats/text-file.ts";
import { MAX_BACKUP_BYTES, readBackup, writeBackup } from "../../storage/backup.ts";
import { BEST, PROGRESS, SUSPENDED } from "../../storage/records.ts";
import { Confirm } from "../kit/dialog.tsx";
import { useLoaded } from "../kit/loaded.ts";
import { counted } from "../kit/text.ts";
import { explain } from "../kit/toast.tsx";
import { askToPersist } from "../platform/device.ts";
import { download, pickFile } from "../platform/files.ts";
import { store } from "../saved.ts";

async function restore(file: File): Promise<string> {
  if (file.size > MAX_BACKUP_BYTES)
    throw new InputError("This file is too large to be a backup, so nothing was changed.");
  const edits = readBackup(decodeBytes(new Uint8Array(await file.arrayBuffer())));
  askToPersist();
  if (!(await store.writeTogether(edits))) return "The backup could not be stored, so nothing was changed.";
  await store.load();
  return "Backup restored.";
}

async function resetProgress(): Promise<string> {
  const removals = [PROGRESS, BEST, SUSPENDED].flatMap((kind) =>
    store.list<unknown>(kind).map(([id]) => store.remove(kind, id)),
  );
  return (await Promise.all(removals)).every(Boolean) ? "Progress reset." : "The reset could not be saved.";
}

export function DataSettings(): VNode {
  const [asking, setAsking] = useState(false);
  const [report, setReport] = useState("");
  const persisted = useLoaded("persisted", async () => navigator.storage?.persisted?.()).value;
  const backUp = (): void => download(`gold-runner-${new Date().toISOString().slice(0, 10)}.json`, writeBackup(store));
  return (
    <section>
      <h2 class="section">Your data</h2>
      <p class="dim">
        Everything stays on this device.{" "}
        {persisted ? "The browser has promised to keep it." : "A browser may erase it, so keep a backup."}
      </p>
      {store.unreadable.size > 0 && (
        <p>
          Kept aside: {counted(store.unreadable.size, "record")} damaged or from a newer version. Backups include them.
        </p>
      )}
      <div class="row">
        <button type="button" onClick={backUp}>
          Back up
        </button>
        <button type="button" onClick={() => pickFile((file) => restore(file).catch(explain).then(setReport))}>
          Restore
        </button>
        <button type="button" class="danger" onClick={() => setAsking(true)}>
          Reset progress
        </button>
      </div>
      <p class="verdict" role="status">
        {report}
      </p>
      {asking && (
        <Confirm
          title="Reset progress?"
          verb="Reset"
          onConfirm={() => resetProgress().then(setReport)}
          onClose={() => setAsking(false)}
        >
          Levels reached, best scores and best runs are erased in every game. Your own levels and settings stay.
        </Confirm>
      )}
    </section>
  );
}
