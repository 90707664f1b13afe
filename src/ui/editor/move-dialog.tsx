import type { VNode } from "preact";
import { Dialog } from "../kit/dialog.tsx";
import { counted } from "../kit/text.ts";
import type { Draft } from "./draft.ts";
import type { OpenPack } from "./open-pack.ts";

/** Asks which pack the open level should go to. */
export function MoveDialog({ pack, draft, onClose }: { pack: OpenPack; draft: Draft; onClose(): void }): VNode {
  const { words } = pack.app.look;
  const noun = words.level.toLowerCase();
  const others = pack.holdings.shelf.own.filter(({ id }) => id !== pack.id);
  const moveTo = (packId?: string) => (): void => {
    onClose();
    pack.transfer(draft, packId);
  };
  return (
    <Dialog title={`Move ${noun} ${pack.indexOf(draft) + 1} to`} wide onClose={onClose}>
      {others.map(({ id, name, places }) => (
        <button key={id} type="button" class="destination" onClick={moveTo(id)}>
          {name} <small class="dim">{counted(places.length, noun)}</small>
        </button>
      ))}
      <button type="button" onClick={moveTo()}>
        A new {words.pack.toLowerCase()}
      </button>
    </Dialog>
  );
}
