import type { Level } from "../../engine/game.ts";
import { isMade } from "../../library/pack.ts";
import { type Collection, FROM_FRIENDS, MADE, type Shelf } from "../../library/shelf.ts";
import type { Run } from "../../play/run.ts";
import type { Session } from "../../play/session.ts";
import { explain, notify } from "../kit/toast.tsx";
import { topDialog } from "../platform/menu-keys.ts";

/** Where a level that is in no pack is kept. */
export const collectionFor = ({ pack }: Run): Collection => (isMade(pack) ? MADE : FROM_FRIENDS);

export const canKeep = ({ attempt: { run }, holdings }: Session): boolean =>
  (run.mode === "single" || isMade(run.pack)) && !holdings.shelf.placeOf(collectionFor(run).id, run.level);

export function keepLevel(shelf: Shelf, collection: Collection, level: Level): void {
  // The button is about to go, and would take the focus with it.
  topDialog()?.querySelector("button")?.focus();
  try {
    shelf.gather(collection, level).saved.then((isSaved) => isSaved && notify(`Kept in "${collection.name}".`));
  } catch (error) {
    notify(explain(error));
  }
}
