import type { Level } from "../engine/game.ts";
import { hashText } from "./hash.ts";
import type { LevelText } from "./level-format.ts";

/** Identifies a level by how it plays: its map and rules count, and its name does not. Bests are saved under it. */
export function levelKey<L extends Level>(format: LevelText<L>, level: L): string {
  return hashText(format.identity(level));
}
