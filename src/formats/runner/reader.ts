import { DEFAULT_SIZE, type RunnerLevel } from "../../components/runner.ts";
import type { LevelEntry, LevelFile, Problem } from "../level-format.ts";
import { limitsOf } from "../limits.ts";
import { MAX_LEVEL_PROBLEMS, shortened } from "../problem-caps.ts";
import { findBlocks } from "./blocks.ts";
import { applyComments, type Heading, unusedRules, warning } from "./heading.ts";
import { type Line, sortLines } from "./lines.ts";
import { columnInFile, indentOf, readRow } from "./rows.ts";

function shortLevel(rows: readonly Line[], after: Line, name: string): Problem {
  const subject = name === "" ? "This level" : `The level "${name}"`;
  const count = `only ${rows.length} of its ${DEFAULT_SIZE.height} rows`;
  const cause = after.kind === "spaces" ? `; line ${after.number} is only spaces, which ends a level, so use dots` : "";
  return warning("short-level", rows[0].number, `${subject} has ${count} and was ignored${cause}.`);
}

function longLevel(rows: readonly Line[]): Problem {
  const line = rows[DEFAULT_SIZE.height].number;
  const fix = "remove the extra rows, or put a blank line where the next level starts";
  const message = `The level has ${rows.length} rows instead of ${DEFAULT_SIZE.height}, so from line ${line} they were left out; ${fix}.`;
  return { severity: "error", code: "long-level", message, line, column: 1 };
}

function readEntry(lines: readonly Line[], { name, rules, statesRules }: Heading): LevelEntry<RunnerLevel> {
  const kept = lines.slice(0, DEFAULT_SIZE.height);
  const indent = indentOf(kept.map(({ text }) => text));
  const problems: Problem[] = [];
  const rows = kept.map(({ text, number }, y) => readRow(text, indent, number, y, problems));
  if (lines.length > DEFAULT_SIZE.height) problems.push(longLevel(lines));
  return {
    level: { name, rules, rows },
    problems: shortened(problems, MAX_LEVEL_PROBLEMS),
    statesRules,
    locate(problem) {
      const { text, number } = kept[problem.tile?.y ?? 0];
      return { ...problem, line: number, column: problem.tile ? columnInFile(text, indent, problem.tile.x) : 1 };
    },
  };
}

/** Reads a `LEVELS.TXT`, as people save them. */
export function readLevelText(text: string): LevelFile<RunnerLevel> {
  const lines = sortLines(text);
  const entries: LevelEntry<RunnerLevel>[] = [];
  const problems: Problem[] = [];
  const heading: Heading = { name: "", rules: "standard", statesRules: false };
  const maxLevels = limitsOf(text).levels;
  let nextComments = 0;
  let inText = false;
  for (const { kind, start, end } of findBlocks(lines)) {
    while (nextComments <= start) applyComments(lines[nextComments++], heading, problems);
    if (kind === "text") {
      const message = "This text is not part of a level and was skipped; start a line with ; to make it a comment.";
      if (!inText) problems.push(warning("skipped-text", lines[start].number, message));
    } else {
      const rows = lines.slice(start, end);
      if (rows.length < DEFAULT_SIZE.height) problems.push(shortLevel(rows, lines[end], heading.name));
      else if (entries.length === maxLevels) return { entries, problems, isOverLimit: true };
      else entries.push(readEntry(rows, heading));
      heading.changedAt = undefined;
      // A comment among the rows can change the rules, but names nothing.
      while (nextComments < end) applyComments(lines[nextComments++], heading, problems);
      heading.name = "";
    }
    inText = kind === "text";
  }
  while (nextComments < lines.length) applyComments(lines[nextComments++], heading, problems);
  return { entries, problems: problems.concat(unusedRules(heading)) };
}
