import type { PitsLevel } from "../../components/pits.ts";
import type { LevelFile, LevelFormat } from "../level-format.ts";
import { limitsOf } from "../limits.ts";
import { splitLines } from "../split-lines.ts";
import { finish, type Steps } from "../steps.ts";
import { checkLevel } from "./checker.ts";
import { secondLook } from "./other-games.ts";
import { layerNamedBy, readLayeredLevels } from "./reader.ts";
import { sokExporter } from "./sok-writer.ts";
import { readSokoban, readSokobanInSteps } from "./sokoban.ts";
import { pitsText } from "./text.ts";

function* readInSteps(text: string): Steps<LevelFile<PitsLevel>> {
  const lines = splitLines(text);
  const maxLevels = limitsOf(text).levels;
  yield;
  const namesLayers = new Set(lines.map(layerNamedBy).filter(Boolean)).size;
  if (namesLayers === 2) return readLayeredLevels(lines, maxLevels);
  const mayBeOurs = namesLayers === 1 && lines.some((line) => /^(ground|objects):?$/i.test(line.trim()));
  if (!mayBeOurs) return yield* readSokobanInSteps(lines, maxLevels);
  // One such word could be a Sokoban title, but then no level of ours would be whole.
  const sokoban = readSokoban(lines, maxLevels);
  return sokoban.isOverLimit || sokoban.entries.length > 1 ? sokoban : readLayeredLevels(lines, maxLevels);
}

export const pitsFormat: LevelFormat<PitsLevel> = {
  ...pitsText,
  read: (text) => finish(readInSteps(text)),
  readInSteps,
  check: checkLevel,
  importers: [
    {
      name: "Sokoban collection (SLC)",
      recognises: ({ text }) => /^\s*</.test(text) && text.includes("<SokobanLevels"),
      load: () => import("./slc.ts"),
    },
  ],
  secondLook,
  exporter: sokExporter,
};
