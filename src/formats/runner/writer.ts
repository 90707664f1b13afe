import type { RuleSetName, RunnerLevel } from "../../components/runner.ts";
import { nameComment, rulesComment } from "./comments.ts";

/** Names the rules wherever they differ from those before, which for the first level are `assumed`. */
function write(levels: readonly RunnerLevel[], assumed?: RuleSetName): string {
  const texts = levels.map(({ name, rules, rows }, index) => {
    const heading = rules === (levels[index - 1]?.rules ?? assumed) ? [] : [rulesComment(rules), ""];
    return [...heading, nameComment(name), ...rows, ""].join("\n");
  });
  return texts.join("\n");
}

export const writeLevels = (levels: readonly RunnerLevel[]): string => write(levels, "standard");

export const writeStatingRules = (levels: readonly RunnerLevel[]): string => write(levels);
