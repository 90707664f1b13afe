/** Takes files dropped anywhere in the app to the import. Left alone, the browser would leave the app to show them. */

import { signal } from "@preact/signals";
import { HEADLINE } from "../games.ts";
import { loadGame } from "../load-game.ts";
import { currentRoute, navigate } from "../router.ts";

/** The files that are waiting for the import, which empties this as it takes them. */
export const droppedFiles = signal<File[] | undefined>(undefined);

export function listenForDrops(): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", async (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    if (document.querySelector(".play")) return;
    const app = await loadGame(currentRoute()[0] ?? "");
    navigate(`/${(app?.rules.files ? app : HEADLINE).id}/packs`);
    droppedFiles.value = files;
  });
}
