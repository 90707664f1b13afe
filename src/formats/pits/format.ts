import type { PitsLevel } from "../../components/pits.ts";
import type { LevelFile, LevelFormat } from "../level-format.ts";
import { limitsOf } from "../limits.ts";
import { splitLines } from "../split-lines.ts";
import { bodyOf } from "./body.ts";
import { checkLevel, whyUnplayable } from "./checker.ts";
import { layerNamedBy, readLayeredLevels } from "./reader.ts";
import { readSokoban } from "./sokoban.ts";
import { writeLevels } from "./writer.ts";

function read(text: string): LevelFile<PitsLevel> {
  const lines = splitLines(text);
  const maxLevels = limitsOf(text).levels;
  const namesLayers = new Set(lines.map(layerNamedBy).filter(Boolean)).size;
  if (namesLayers === 2) return readLayeredLevels(lines, maxLevels);
  // One such word could be a Sokoban title, but then no level of ours would be whole.
  const sokoban = readSokoban(lines, maxLevels);
  const isOurs = namesLayers === 1 && lines.some((line) => /^(ground|objects):?$/i.test(line.trim()));
  const isSokoban = !isOurs || sokoban.isOverLimit || sokoban.entries.length > 1;
  return isSokoban ? sokoban : readLayeredLevels(lines, maxLevels);
}

export const pitsFormat: LevelFormat<PitsLevel> = {
  fileName: "pits.txt",
  read,
  write: writeLevels,
  identity: (level) => `; ""\n${bodyOf(level)}`,
  check: checkLevel,
  whyUnplayable,
};
