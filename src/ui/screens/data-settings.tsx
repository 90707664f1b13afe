import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { planRestore, type RestorePlan } from "../../library/restore.ts";
import { writeBackup } from "../../storage/backup.ts";
import { Confirm } from "../kit/dialog.tsx";
import { useLoaded } from "../kit/loaded.ts";
import { counted } from "../kit/text.ts";
import { explain } from "../kit/toast.tsx";
import { catalogue } from "../load-game.ts";
import { download, pickFile } from "../platform/files.ts";
import { library, store } from "../saved.ts";
import { RestorePreview } from "./restore-preview.tsx";

interface Report {
  readonly text: string;
  readonly isBad?: boolean;
}

export function DataSettings(): VNode {
  const [resetting, setResetting] = useState(false);
  const [plan, setPlan] = useState<RestorePlan>();
  const [report, setReport] = useState<Report>({ text: "" });
  const persisted = useLoaded("persisted", async () => navigator.storage?.persisted?.()).value;
  const refuse = (error: unknown): void => setReport({ text: explain(error), isBad: true });
  const tell = (done: string, failed: string) => (saved: boolean) =>
    setReport({ text: saved ? done : failed, isBad: !saved });

  const backUp = (): void => {
    try {
      download(`gold-runner-${new Date().toISOString().slice(0, 10)}.json`, writeBackup(store));
    } catch (error) {
      refuse(error);
    }
  };
  const preview = async (file: File): Promise<void> => {
    setReport({ text: "Reading the backup…" });
    setPlan(await planRestore(library, file, catalogue));
    setReport({ text: "" });
  };
  const restore = (withSettings: boolean): void => {
    setPlan(undefined);
    setReport({ text: "Restoring…" });
    plan?.apply(withSettings).then(tell("Backup restored.", "The backup could not be stored, so nothing was changed."));
  };
  const reset = (): unknown => library.resetProgress().then(tell("Progress reset.", "The reset could not be saved."));
  const aside = store.foreign.value.size;
  return (
    <section>
      <h2 class="section">Your data</h2>
      <p class="dim">
        Everything stays on this device.{" "}
        {persisted ? "The browser has promised to keep it." : "A browser may erase it, so keep a backup."}
      </p>
      {aside > 0 && (
        <p>Kept aside: {counted(aside, "record")} damaged or from a newer version. Backups include them.</p>
      )}
      <div class="row">
        <button type="button" onClick={backUp}>
          Back up
        </button>
        <button type="button" onClick={() => pickFile((file) => preview(file).catch(refuse))}>
          Restore
        </button>
        <button type="button" class="danger" onClick={() => setResetting(true)}>
          Reset progress
        </button>
      </div>
      <p
        class={report.isBad ? "danger" : "verdict"}
        role="status"
        ref={(element) => void (report.text && element?.scrollIntoView({ block: "nearest" }))}
      >
        {report.text}
      </p>
      {plan && <RestorePreview plan={plan} onRestore={restore} onClose={() => setPlan(undefined)} />}
      {resetting && (
        <Confirm title="Reset progress?" verb="Reset" onConfirm={reset} onClose={() => setResetting(false)}>
          Levels won, best scores, best runs, games in progress and your daily streak are erased. Your own levels and
          settings stay.
        </Confirm>
      )}
    </section>
  );
}
