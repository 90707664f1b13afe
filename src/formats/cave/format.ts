import type { CaveLevel } from "../../components/cave.ts";
import { InputError } from "../../engine/input-error.ts";
import type { LevelFile, LevelFormat, SourceFile } from "../level-format.ts";
import { cleanName } from "../name.ts";
import { checkCave, checkStart } from "./checker.ts";
import { readCaves } from "./reader.ts";

const writeCave = ({ name, rows }: CaveLevel): string => [`; ${cleanName(name)}`.trimEnd(), ...rows, ""].join("\n");

/** Sokoban has the same walls, but a blank floor, and its player is not `&`. */
async function secondLook({ text }: SourceFile, found: LevelFile<CaveLevel>): Promise<LevelFile<CaveLevel>> {
  const isSokoban = /^[ _-]*#[#$*. _-]*[@+][#$*. _-]*#$/m.test(text) && /[$.][ _-]+[#$.]/.test(text);
  if ((isSokoban && !/^[^;&\n]*&/m.test(text)) || /^\s*<SokobanLevels/m.test(text.slice(0, 1000))) {
    throw new InputError("This file has Sokoban boards, not caves; they belong in Puzzle Pits.");
  }
  return found;
}

export const caveFormat: LevelFormat<CaveLevel> = {
  fileName: "CAVES.TXT",
  read: readCaves,
  write: (caves) => caves.map(writeCave).join("\n"),
  identity: ({ rows }) => `;\n${rows.join("\n")}\n`,
  check: checkCave,
  whyUnplayable: (level) => checkStart(level)?.message,
  secondLook,
};
