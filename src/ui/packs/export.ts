import type { AppGame } from "../app-game.ts";
import { findPack } from "../library.ts";
import { download } from "../platform/files.ts";

/** Hands the player a pack, built-in or stored, as its game's level file. */
export function downloadPack(app: AppGame, packId: string): void {
  const pack = findPack(app, packId);
  const format = app.files?.format;
  if (!pack || !format) return;
  const levels = Array.from({ length: pack.length }, (_, index) => pack.levelAt(index) ?? []).flat();
  download(format.fileName, format.write(levels));
}
