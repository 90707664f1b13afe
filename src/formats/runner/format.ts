import type { RunnerLevel } from "../../components/runner.ts";
import type { LevelFormat } from "../level-format.ts";
import { checkLevel } from "./checker.ts";
import { runnerRuleSets } from "./rule-sets.ts";
import { runnerText } from "./text.ts";

export const runnerFormat: LevelFormat<RunnerLevel> = {
  ...runnerText,
  check: checkLevel,
  ruleSets: runnerRuleSets,
  describe: ({ rules, rows }) => ({ rules, rows }),
};
