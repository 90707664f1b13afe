import { type RuleSetName, type RunnerLevel, sizeOf } from "../../components/runner.ts";
import { cleanHint } from "../name.ts";
import { hintComment, nameComment, rulesComment, sizeComment } from "./comments.ts";
import { isDefaultSize } from "./size.ts";

const hasOwnSize = (level: RunnerLevel | undefined): boolean => level !== undefined && !isDefaultSize(sizeOf(level));

/**
 * Names the rules wherever they differ from those before, which for the first level are `assumed`. Every level with a
 * size of its own states it, which is how the reader knows that the next comment is a name, whatever it says.
 */
function write(levels: readonly RunnerLevel[], assumed?: RuleSetName): string {
  const texts = levels.map((level, index) => {
    const before = levels[index - 1];
    const rules = level.rules === (before?.rules ?? assumed) ? [] : [rulesComment(level.rules), ""];
    const size = hasOwnSize(level) || hasOwnSize(before) ? [sizeComment(sizeOf(level)), ""] : [];
    const hint = cleanHint(level.hint ?? "");
    const advice = hint ? [...hint.split("\n").map(hintComment), ""] : [];
    return [...rules, ...size, ...advice, nameComment(level.name), ...level.rows, ""].join("\n");
  });
  return texts.join("\n");
}

export const writeLevels = (levels: readonly RunnerLevel[]): string => write(levels, "standard");

export const writeStatingRules = (levels: readonly RunnerLevel[]): string => write(levels);

/** One level that states even the default size, so that it reads the same after a level of any other. */
export const writeStatingSize = (level: RunnerLevel): string =>
  `${hasOwnSize(level) ? "" : `${sizeComment(sizeOf(level))}\n\n`}${writeLevels([level])}`;
