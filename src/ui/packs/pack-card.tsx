import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { PROGRESS } from "../../storage/records.ts";
import type { AppGame } from "../app-game.ts";
import { Confirm, Dialog } from "../kit/dialog.tsx";
import { counted, padScore } from "../kit/text.ts";
import { activePack, BUILT_IN, changePack, choosePack, type Pack, progressIn, recordId } from "../library.ts";
import { discard, suspendedGames } from "../play/suspension.ts";
import { returnTo } from "../router.ts";
import { store } from "../saved.ts";
import { downloadPack } from "./export.ts";
import { NameField } from "./name-field.tsx";

/** Bests stay, since they belong to levels and another pack may have the same ones. */
function removePack(app: AppGame, id: string): void {
  if (activePack(app).id === id) choosePack(app, BUILT_IN);
  for (const [run, saved] of suspendedGames()) if (saved.game === app.game.id && saved.pack === id) discard(run);
  store.remove(PROGRESS, recordId(app, id));
  changePack(app, id, () => undefined);
}

export function PackCard({ app, pack }: { app: AppGame; pack: Pack }): VNode {
  const { id, name, length } = pack;
  const [newName, setNewName] = useState<string>();
  const [removing, setRemoving] = useState(false);
  const { highest, bestScore } = progressIn(app, id);
  const active = activePack(app).id === id;
  const levels = counted(length, app.words.level.toLowerCase());
  const play = (): void => {
    choosePack(app, id);
    returnTo(`/${app.game.id}`);
  };
  const rename = (event: Event): void => {
    event.preventDefault();
    changePack(app, id, (stored) => stored && { ...stored, name: newName?.trim() || stored.name });
    setNewName(undefined);
  };
  return (
    <li class="pack" aria-current={active}>
      <h2>{name}</h2>
      <p class="dim">
        {active && <b>Being played. </b>}
        {id === BUILT_IN && "Built in: "}
        {levels}, highest won&nbsp;{Math.min(highest, length)}
        {app.scoreOf && `, best\u00a0${padScore(bestScore)}`}
      </p>
      <div class="row">
        <button type="button" disabled={length === 0} onClick={play}>
          Play
        </button>
        <button type="button" disabled={length === 0} onClick={() => downloadPack(app, id)}>
          Export
        </button>
        {id !== BUILT_IN && (
          <>
            <a class="button" href={`#/${app.game.id}/edit/${id}`}>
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
      </div>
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
        <Confirm title="Remove?" verb="Remove" onConfirm={() => removePack(app, id)} onClose={() => setRemoving(false)}>
          <b>{name}</b> goes for good, with its {levels} and your progress in it. Export it first to keep a copy.
        </Confirm>
      )}
    </li>
  );
}
