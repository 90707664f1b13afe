import type { RunnerLevel } from "../../components/runner.ts";
import { nameComment, rulesComment } from "./comments.ts";

/** Writes a `LEVELS.TXT`, naming the rules only where they change. */
export function writeLevels(levels: readonly RunnerLevel[]): string {
  const texts = levels.map(({ name, rules, rows }, index) => {
    const heading = rules === (levels[index - 1]?.rules ?? "standard") ? [] : [rulesComment(rules), ""];
    return [...heading, nameComment(name), ...rows, ""].join("\n");
  });
  return texts.join("\n");
}
