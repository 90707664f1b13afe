/** Takes a file dropped anywhere in the app to the import. Left alone, the browser would leave the app to show it. */

import { signal } from "@preact/signals";
import { HEADLINE } from "../games.ts";
import { loadGame } from "../load-game.ts";
import { currentRoute, navigate } from "../router.ts";

/** The file that is waiting for the import, which empties this as it takes it. */
export const droppedFile = signal<File | undefined>(undefined);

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
    navigate(`/${(app?.rules.files ? app : HEADLINE).id}/packs`);
    droppedFile.value = file;
  });
}
