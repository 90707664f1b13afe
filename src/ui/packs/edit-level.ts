import { type Pack, shipsWithGame } from "../../library/pack.ts";
import { COPIES } from "../../library/shelf.ts";
import type { AppGame } from "../app-game.ts";
import { explain, notify } from "../kit/toast.tsx";
import { navigate } from "../router.ts";
import { holdingsOf } from "../saved.ts";

/** A built-in level is edited as a copy. */
export function editLevel(app: AppGame, pack: Pack, index: number): void {
  try {
    const place = pack.places[index];
    const copy = shipsWithGame(pack.id) && place.level && holdingsOf(app).shelf.gather(COPIES, place.level);
    navigate(`/${app.id}/edit/${copy ? `${COPIES.id}/${copy.id}` : `${pack.id}/${place.id}`}`);
  } catch (error) {
    notify(explain(error));
  }
}
