import { type RunnerLevel, sizeOf } from "../../components/runner.ts";
import { isError, type LevelText } from "../level-format.ts";
import { checkActors } from "./actors.ts";
import { readLevelText } from "./reader.ts";
import { isDefaultSize } from "./size.ts";
import { writeLevels } from "./writer.ts";

/** Spelt out here, not by the writer, since keys are made from it and must never change. */
function identity(level: RunnerLevel): string {
  const size = sizeOf(level);
  const rulesPart = level.rules === "standard" ? "" : `; rules: ${level.rules}\n\n`;
  const sizePart = isDefaultSize(size) ? "" : `; size: ${size.width}x${size.height}\n\n`;
  return `${rulesPart}${sizePart};\n${level.rows.join("\n")}\n`;
}

export const runnerText: LevelText<RunnerLevel> = {
  fileName: "LEVELS.TXT",
  read: readLevelText,
  write: writeLevels,
  identity,
  whyUnplayable: (level) => checkActors(level).find(isError)?.message,
};
