import type { Level } from "../engine/game.ts";
import type { LevelFormat } from "./level-format.ts";
import { EXPORT_MARK } from "./limits.ts";

/** A pack as one file, which `readLevels` gives back whole however large the pack is. */
export function exportLevels<L extends Level>(format: LevelFormat<L>, levels: readonly L[]): string {
  return `${EXPORT_MARK}\n\n${(format.ruleSets?.writeStated ?? format.write)(levels)}`;
}
