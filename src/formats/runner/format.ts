import { type RunnerLevel, sizeOf } from "../../components/runner.ts";
import type { LevelFormat } from "../level-format.ts";
import { checkActors, checkLevel } from "./checker.ts";
import { readLevelText } from "./reader.ts";
import { runnerRuleSets } from "./rule-sets.ts";
import { isDefaultSize } from "./size.ts";
import { writeLevels } from "./writer.ts";

/** Spelt out here, not by the writer, since keys are made from it and must never change. */
function identity(level: RunnerLevel): string {
  const size = sizeOf(level);
  const rulesPart = level.rules === "standard" ? "" : `; rules: ${level.rules}\n\n`;
  const sizePart = isDefaultSize(size) ? "" : `; size: ${size.width}x${size.height}\n\n`;
  return `${rulesPart}${sizePart};\n${level.rows.join("\n")}\n`;
}

export const runnerFormat: LevelFormat<RunnerLevel> = {
  fileName: "LEVELS.TXT",
  read: readLevelText,
  write: writeLevels,
  identity,
  check: checkLevel,
  whyUnplayable: (level) => checkActors(level)[0]?.message,
  ruleSets: runnerRuleSets,
  describe: ({ rules, rows }) => ({ rules, rows }),
};
