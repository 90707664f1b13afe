import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Level } from "../../engine/game.ts";
import { Confirm, Dialog } from "../kit/dialog.tsx";
import { downloadPack } from "../packs/export.ts";
import { LevelGrid } from "../packs/level-grid.tsx";
import { MAX_PACK_NAME_LENGTH } from "../packs/name-field.tsx";
import type { Draft } from "./draft.ts";
import { NumberField, TextField } from "./fields.tsx";
import { MoveDialog } from "./move-dialog.tsx";
import type { OpenPack } from "./open-pack.ts";

interface PackSheetProps {
  pack: OpenPack;
  draft: Draft;
  index: number;
  onClose(): void;
}

/** The pack's name and its levels, and what can be done with the open one among them. */
export function PackSheet({ pack, draft, index, onClose }: PackSheetProps): VNode {
  const { app, stored } = pack;
  const { shelf, replays } = pack.holdings;
  const { places } = stored;
  const [deleting, setDeleting] = useState(false);
  const [moving, setMoving] = useState(false);
  const [formerName] = useState(stored.name);
  const count = Math.max(places.length, index + 1);
  const noun = app.look.words.level.toLowerCase();
  const add = (level: Level) => (): void => {
    pack.add(level, draft);
    onClose();
  };
  const rename = (name: string): void => {
    pack.keep(draft);
    // Each keystroke is saved, so an emptied name would otherwise be left as its first letter.
    shelf.rename(pack.id, name.trim() || formerName);
  };
  const renumber = (number: number): void => {
    pack.keep(draft);
    shelf.move(pack.id, draft.id, number - 1);
  };
  const exportPack = (): void => {
    pack.keep(draft);
    downloadPack(app.rules, pack.stored);
  };
  return (
    <Dialog title={`${app.look.words.level}s`} wide class="sheet list" onClose={onClose}>
      <TextField label={app.look.words.pack} value={stored.name} max={MAX_PACK_NAME_LENGTH} onChange={rename} />
      <NumberField label="Number" value={index + 1} max={count} onChange={renumber} />
      <div class="row">
        <button type="button" class="primary" onClick={add(pack.starterBeside(draft))}>
          New
        </button>
        <button type="button" onClick={add(draft.level)}>
          Copy
        </button>
        <button type="button" onClick={() => setMoving(true)}>
          Move
        </button>
        <button type="button" class="danger" onClick={() => setDeleting(true)}>
          Delete
        </button>
        <button type="button" onClick={exportPack}>
          Export
        </button>
      </div>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: leaving the Number field would move the list under the finger */}
      <div class="cells" onMouseDown={(event) => event.preventDefault()}>
        <LevelGrid
          app={app}
          count={count}
          current={index}
          cellAt={(place) => ({
            level: place === index ? draft.level : places[place]?.level,
            caption: replays.hasProof(places[place]?.key) && "Proven",
          })}
          onPick={(place) => {
            pack.show(places[place]?.id ?? draft.id);
            onClose();
          }}
        />
      </div>
      {moving && <MoveDialog pack={pack} draft={draft} onClose={() => setMoving(false)} />}
      {deleting && (
        <Confirm
          title={`Delete ${noun} ${index + 1}?`}
          verb="Delete"
          onConfirm={() => pack.remove(draft)}
          onClose={() => setDeleting(false)}
        >
          <b>{draft.level.name || `This ${noun}`}</b> goes for good.
        </Confirm>
      )}
    </Dialog>
  );
}
