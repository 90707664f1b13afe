import type { Level } from "../../engine/game.ts";
import type { Collection, Shelf } from "../../library/shelf.ts";
import { explain, notify } from "../kit/toast.tsx";
import { topDialog } from "../platform/menu-keys.ts";

export function keepLevel(shelf: Shelf, collection: Collection, level: Level): void {
  // The button is about to go, and would take the focus with it.
  topDialog()?.querySelector("button")?.focus();
  try {
    shelf.gather(collection, level).saved.then((isSaved) => isSaved && notify(`Kept in "${collection.name}".`));
  } catch (error) {
    notify(explain(error));
  }
}
