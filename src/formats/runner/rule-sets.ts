import type { RuleSetName, RunnerLevel } from "../../components/runner.ts";
import { InputError } from "../../engine/input-error.ts";
import type { RuleSets } from "../level-format.ts";
import { checkLevel } from "./checker.ts";
import { RULE_SET_NAMES } from "./comments.ts";
import { writeStatingRules } from "./writer.ts";

/** Enough of a pack to judge it by. */
const SAMPLE_SIZE = 100;

/** Lode Runner levels give themselves away by false bricks, or by failing the checker only under standard rules. */
function looksClassic(level: RunnerLevel): boolean {
  if (level.rules === "classic" || level.rows.some((row) => row.includes("X"))) return true;
  return checkLevel(level).length > 0 && checkLevel({ ...level, rules: "classic" }).length === 0;
}

function suggest(levels: readonly RunnerLevel[]): RuleSetName {
  const sample = levels.slice(0, SAMPLE_SIZE);
  return sample.filter(looksClassic).length * 4 > sample.length ? "classic" : "standard";
}

function apply(level: RunnerLevel, name: string): RunnerLevel {
  const rules = RULE_SET_NAMES.find((known) => known === name);
  if (!rules) throw new InputError(`The rules are standard or classic, not "${name}".`);
  return { ...level, rules };
}

export const runnerRuleSets: RuleSets<RunnerLevel> = {
  names: RULE_SET_NAMES,
  of: (level) => level.rules,
  apply,
  suggest,
  writeStated: writeStatingRules,
};
