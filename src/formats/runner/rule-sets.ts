import { GUARD_SYMBOL, MAX_GUARDS, type RuleSetName, type RunnerLevel } from "../../components/runner.ts";
import { InputError } from "../../engine/input-error.ts";
import { tilesWith } from "../checking.ts";
import type { RuleSets } from "../level-format.ts";
import { checkLevel } from "./checker.ts";
import { RULE_SET_CHOICE, RULE_SET_NAMES } from "./comments.ts";
import { writeStatingRules } from "./writer.ts";

/** Enough of a pack to judge it by. */
const SAMPLE_SIZE = 100;

/** Lode Runner levels give themselves away by false bricks, or by failing the checker only under standard rules. */
function looksLikeLodeRunner(level: RunnerLevel): boolean {
  if (level.rows.some((row) => row.includes("X"))) return true;
  return checkLevel(level).length > 0 && checkLevel({ ...level, rules: "classic" }).length === 0;
}

/** Lode Runner's own levels have a spare guard at most. One with a crowd was made for rules that keep them all. */
const isCrowded = ({ rows }: RunnerLevel): boolean => tilesWith(rows, GUARD_SYMBOL).length > MAX_GUARDS;

function suggest(levels: readonly RunnerLevel[]): RuleSetName {
  // Only standard rules are ever assumed, so any others were chosen.
  const chosen = levels.find(({ rules }) => rules !== "standard");
  if (chosen) return chosen.rules;
  const sample = levels.slice(0, SAMPLE_SIZE);
  const isCommon = (trait: (level: RunnerLevel) => boolean): boolean => sample.filter(trait).length * 4 > sample.length;
  if (!isCommon(looksLikeLodeRunner)) return "standard";
  return isCommon(isCrowded) ? "classic" : "1983";
}

function apply(level: RunnerLevel, name: string): RunnerLevel {
  const rules = RULE_SET_NAMES.find((known) => known === name);
  if (!rules) throw new InputError(`The rules are ${RULE_SET_CHOICE}, not "${name}".`);
  return { ...level, rules };
}

export const runnerRuleSets: RuleSets<RunnerLevel> = {
  names: RULE_SET_NAMES,
  of: (level) => level.rules,
  apply,
  suggest,
  writeStated: writeStatingRules,
};
