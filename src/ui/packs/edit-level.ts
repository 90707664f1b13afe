import type { Level } from "../../engine/game.ts";
import { type Pack, shipsWithGame } from "../../library/pack.ts";
import { COPIES, type Collection } from "../../library/shelf.ts";
import type { AppGame } from "../app-game.ts";
import { explain, notify } from "../kit/toast.tsx";
import { navigate } from "../router.ts";
import { holdingsOf } from "../saved.ts";

export function editCopy(app: AppGame, collection: Collection, level: Level): void {
  try {
    navigate(`/${app.id}/edit/${collection.id}/${holdingsOf(app).shelf.gather(collection, level).id}`);
  } catch (error) {
    notify(explain(error));
  }
}

/** A built-in level is edited as a copy. */
export function editLevel(app: AppGame, pack: Pack, index: number): void {
  const { id, level } = pack.places[index];
  if (shipsWithGame(pack.id) && level) editCopy(app, COPIES, level);
  else navigate(`/${app.id}/edit/${pack.id}/${id}`);
}
