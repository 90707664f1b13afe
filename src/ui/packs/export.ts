import { exportLevels } from "../../formats/export.ts";
import type { GameLevels } from "../../library/game-levels.ts";
import type { Pack } from "../../library/pack.ts";
import { download } from "../platform/files.ts";

/** Hands the player a pack, built-in or stored, as its game's level file. */
export function downloadPack({ files }: GameLevels, pack: Pack | undefined): void {
  if (!pack || !files) return;
  download(
    files.format.fileName,
    exportLevels(
      files.format,
      pack.places.flatMap(({ level }) => level ?? []),
    ),
  );
}
