/** Takes a file dropped anywhere in the app to the import. Left alone, the browser would leave the app to show it. */

import { Beacon } from "../../engine/beacon.ts";
import { HEADLINE } from "../games.ts";
import { loadGame } from "../load-game.ts";
import { currentRoute, navigate } from "../router.ts";

export const fileDropped = new Beacon();
let dropped: File | undefined;

/** The file that is waiting for the import, once. */
export function takeDroppedFile(): File | undefined {
  const file = dropped;
  dropped = undefined;
  return file;
}

export function listenForDrops(): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", async (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    if (document.querySelector(".play")) return;
    const app = await loadGame(currentRoute()[0] ?? "");
    dropped = file;
    navigate(`/${(app?.files ? app : HEADLINE).game.id}/packs`);
    fileDropped.signal();
  });
}
