import type { RunnerLevel } from "../../components/runner.ts";
import type { LevelFormat } from "../level-format.ts";
import { checkLevel } from "./checker.ts";
import { runnerImporters } from "./importers.ts";
import { runnerRuleSets } from "./rule-sets.ts";
import { runnerText } from "./text.ts";

export const runnerFormat: LevelFormat<RunnerLevel> = {
  ...runnerText,
  check: checkLevel,
  ruleSets: runnerRuleSets,
  importers: runnerImporters,
  secondLook: async (file, found) => (await import("./import/second-look.ts")).secondLook(file, found),
  describe: ({ rules, rows, hint }) => ({ rules, rows, hint }),
};
