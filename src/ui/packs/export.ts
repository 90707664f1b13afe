import { exportLevels } from "../../formats/export.ts";
import type { GameLevels } from "../../library/game-levels.ts";
import { BUILT_IN, type Pack } from "../../library/pack.ts";
import { download } from "../platform/files.ts";
import { fileNameFor } from "./review.ts";

/** Hands the player a pack, built-in or stored, as its game's level file. */
export async function downloadPack({ files }: GameLevels, pack: Pack | undefined): Promise<void> {
  if (!pack || !files) return;
  download(
    pack.id === BUILT_IN ? files.format.fileName : fileNameFor(pack.name, files.format.fileName),
    exportLevels(
      await files.loadFormat(),
      pack.places.flatMap(({ level }) => level ?? []),
    ),
  );
}
