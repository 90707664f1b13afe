import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { LevelFormat } from "../../formats/level-format.ts";
import { isCampaign, type Pack } from "../../library/pack.ts";
import type { AppGame } from "../app-game.ts";
import { Confirm, Dialog } from "../kit/dialog.tsx";
import { counted, padScore } from "../kit/text.ts";
import { returnTo } from "../router.ts";
import { holdingsOf } from "../saved.ts";
import { downloadPack } from "./export.ts";
import { ExportDialog } from "./export-dialog.tsx";
import { whyLocked } from "./locks.ts";
import { NameField } from "./name-field.tsx";

export function PackCard({ app, pack, format }: { app: AppGame; pack: Pack; format: LevelFormat }): VNode {
  const { shelf, progress } = holdingsOf(app);
  const { id, name } = pack;
  const { length } = pack.places;
  const [newName, setNewName] = useState<string>();
  const [removing, setRemoving] = useState(false);
  const [exporting, setExporting] = useState(false);
  const { exporter } = format;
  const active = progress.packOnOffer.id === id;
  const lock = whyLocked(app, pack, 0);
  const levels = counted(length, app.look.words.level.toLowerCase());
  const play = (): void => {
    shelf.choose(id);
    returnTo(`/${app.id}`);
  };
  const rename = (event: Event): void => {
    event.preventDefault();
    shelf.rename(id, newName?.trim() || name);
    setNewName(undefined);
  };
  return (
    <li class="pack" aria-current={active}>
      <h2>{name}</h2>
      <p class="dim">
        {active && <b>Being played. </b>}
        {isCampaign(id) && "Built in: "}
        {levels}, {progress.countWon(pack)}&nbsp;won
        {app.rules.scoreOf && `, best\u00a0${padScore(progress.bestScore(id))}`}
        {lock && `. ${lock}`}
      </p>
      <div class="row">
        <button type="button" disabled={length === 0 || lock !== undefined} onClick={play}>
          Play
        </button>
        <button type="button" disabled={length === 0} onClick={() => downloadPack(app.rules, pack)}>
          Export
        </button>
        {!isCampaign(id) && (
          <>
            <a class="button" href={`#/${app.id}/edit/${id}`}>
              Edit
            </a>
            <button type="button" onClick={() => setNewName(name)}>
              Rename
            </button>
            <button type="button" class="danger" onClick={() => setRemoving(true)}>
              Remove
            </button>
          </>
        )}
        {exporter && (
          <button type="button" disabled={length === 0} onClick={() => setExporting(true)}>
            Export {exporter.name}
          </button>
        )}
      </div>
      {exporting && exporter && (
        <ExportDialog app={app} pack={pack} exporter={exporter} onClose={() => setExporting(false)} />
      )}
      {newName !== undefined && (
        <Dialog title="Rename" onClose={() => setNewName(undefined)}>
          <form onSubmit={rename}>
            <NameField name={newName} onChange={setNewName} />
            <div class="row">
              <button type="button" onClick={() => setNewName(undefined)}>
                Cancel
              </button>
              <button type="submit" class="primary">
                Save
              </button>
            </div>
          </form>
        </Dialog>
      )}
      {removing && (
        <Confirm
          title="Remove?"
          verb="Remove"
          onConfirm={() => shelf.removePack(id)}
          onClose={() => setRemoving(false)}
        >
          <b>{name}</b> goes for good, with its {levels} and any game that you left in it. Export it first to keep a
          copy.
        </Confirm>
      )}
    </li>
  );
}
