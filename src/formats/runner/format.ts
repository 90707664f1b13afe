import type { RunnerLevel } from "../../components/runner.ts";
import type { LevelFormat } from "../level-format.ts";
import { checkActors, checkLevel } from "./checker.ts";
import { readLevelText } from "./reader.ts";
import { runnerRuleSets } from "./rule-sets.ts";
import { writeLevels } from "./writer.ts";

export const runnerFormat: LevelFormat<RunnerLevel> = {
  fileName: "LEVELS.TXT",
  read: readLevelText,
  write: writeLevels,
  identity: ({ rules, rows }) => `${rules === "standard" ? "" : `; rules: ${rules}\n\n`};\n${rows.join("\n")}\n`,
  check: checkLevel,
  whyUnplayable: (level) => checkActors(level)[0]?.message,
  ruleSets: runnerRuleSets,
  describe: ({ rules, rows }) => ({ rules, rows }),
};
