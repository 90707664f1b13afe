import type { Level } from "../engine/game.ts";
import { InputError } from "../engine/input-error.ts";
import { isError, type LevelFile, type LevelFormat, type Problem } from "./level-format.ts";
import { decodeText, MAX_LEVELS } from "./text-file.ts";

/** A file of something else can have a fault at every character, and no screen should have to list them all. */
const MAX_FILE_PROBLEMS = 500;
const MAX_LEVEL_PROBLEMS = 50;

function shortened(problems: readonly Problem[], limit: number): readonly Problem[] {
  const rest = problems.slice(limit);
  if (rest.length <= 1) return problems;
  const severity = rest.some(isError) ? "error" : "warning";
  const message = `${rest.length} more problems from here on are not listed.`;
  const { line, column } = rest[0];
  return [...problems.slice(0, limit), { severity, code: "more-problems", message, line, column }];
}

/** Like `readLevels`, but gives a file with no level in it back with its problems, for a checker to list. */
export function inspectLevels<L extends Level>(format: LevelFormat<L>, source: Uint8Array | string): LevelFile<L> {
  const file = format.read(decodeText(typeof source === "string" ? new TextEncoder().encode(source) : source));
  if (file.entries.length > MAX_LEVELS) {
    throw new InputError("This file is over the limit of 2,000 levels; split it into smaller packs.");
  }
  return {
    entries: file.entries.map((entry) => ({ ...entry, problems: shortened(entry.problems, MAX_LEVEL_PROBLEMS) })),
    problems: shortened(file.problems, MAX_FILE_PROBLEMS),
  };
}

/** Names the likeliest reason that a file gave no level. */
export function whyNoLevels(problems: readonly Problem[]): string {
  const cause = problems.find(isError) ?? problems.find(({ code }) => code === "short-level");
  if (!cause) return "No level was found: nothing here looks like the rows of a level for this game.";
  const place = cause.line === undefined ? "" : ` (line ${cause.line})`;
  return `No level was found${place}: ${cause.message.replace(/^\p{Lu}(?!\p{Lu})/u, (first) => first.toLowerCase())}`;
}

/** The way in for files and pasted text. Throws an `InputError` unless there are from 1 to 2,000 levels. */
export function readLevels<L extends Level>(format: LevelFormat<L>, source: Uint8Array | string): LevelFile<L> {
  const file = inspectLevels(format, source);
  if (file.entries.length === 0) throw new InputError(whyNoLevels(file.problems));
  return file;
}
