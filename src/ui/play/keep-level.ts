import type { Level } from "../../engine/game.ts";
import type { Collection, Shelf } from "../../library/shelf.ts";
import { explain, notify } from "../kit/toast.tsx";

export function keepLevel(shelf: Shelf, collection: Collection, level: Level): void {
  try {
    shelf.gather(collection, level).saved.then((isSaved) => isSaved && notify(`Kept in "${collection.name}".`));
  } catch (error) {
    notify(explain(error));
  }
}
