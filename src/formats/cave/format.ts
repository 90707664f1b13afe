import type { CaveLevel } from "../../components/cave.ts";
import type { LevelFormat } from "../level-format.ts";
import { cleanName } from "../name.ts";
import { checkCave, checkStart } from "./checker.ts";
import { readCaves } from "./reader.ts";

const writeCave = ({ name, rows }: CaveLevel): string => [`; ${cleanName(name)}`.trimEnd(), ...rows, ""].join("\n");

export const caveFormat: LevelFormat<CaveLevel> = {
  fileName: "CAVES.TXT",
  read: readCaves,
  write: (caves) => caves.map(writeCave).join("\n"),
  identity: ({ rows }) => `;\n${rows.join("\n")}\n`,
  check: checkCave,
  whyUnplayable: (level) => checkStart(level)?.message,
};
