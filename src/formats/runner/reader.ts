import type { LevelSize, RunnerLevel } from "../../components/runner.ts";
import type { LevelEntry, LevelFile, Problem } from "../level-format.ts";
import { limitsOf } from "../limits.ts";
import { cleanHint, UNNAMED } from "../name.ts";
import { MAX_LEVEL_PROBLEMS, shortened } from "../problem-caps.ts";
import { findBlocks } from "./blocks.ts";
import { sizeComment } from "./comments.ts";
import { applyComments, type Heading, unusedRules, warning } from "./heading.ts";
import type { Line } from "./lines.ts";
import { columnInFile, indentOf, readRow } from "./rows.ts";
import { drawnSize, isAllowedSize, isSameSize } from "./size.ts";
import { sortLines } from "./sizing.ts";
import { gatherComments } from "./source.ts";

/** A further sentence for rows that would make a level of another size. */
function sizeAdvice(rows: readonly Line[], size: LevelSize): string {
  const drawn = drawnSize(rows);
  if (!drawn || !isAllowedSize(drawn) || isSameSize(drawn, size)) return "";
  return ` To keep the level as it is drawn, put "${sizeComment(drawn)}" above it.`;
}

function shortLevel(rows: readonly Line[], size: LevelSize, after: Line, name: string): Problem {
  const subject = name === "" ? "This level" : `The level "${name}"`;
  const count = `only ${rows.length} of its ${size.height} rows`;
  const ending =
    after.kind === "spaces"
      ? `; line ${after.number} is only spaces, which ends a level, so use dots.`
      : `.${sizeAdvice(rows, size)}`;
  return warning("short-level", rows[0].number, `${subject} has ${count} and was ignored${ending}`);
}

function longLevel(rows: readonly Line[], size: LevelSize): Problem {
  const line = rows[size.height].number;
  const fault = `The level has ${rows.length} rows instead of ${size.height}, so from line ${line} they were left out`;
  const fix = "remove the extra rows, or put a blank line where the next level starts";
  const message = `${fault}; ${fix}.${sizeAdvice(rows, size)}`;
  return { severity: "error", code: "long-level", message, line, column: 1 };
}

function readEntry(
  lines: readonly Line[],
  size: LevelSize,
  { name, isNameCut, rules, statesRules, hint: paragraphs }: Heading,
): LevelEntry<RunnerLevel> {
  const { width, height } = size;
  const kept = lines.slice(0, height);
  const indent = indentOf(
    kept.map(({ text }) => text),
    width,
  );
  const shape = { indent, width, advice: kept[0].text.length > width ? sizeAdvice(lines, size) : "" };
  const problems: Problem[] = [];
  const rows = kept.map(({ text, number }, y) => readRow(text, shape, number, y, problems));
  if (lines.length > height) problems.push(longLevel(lines, size));
  const hint = cleanHint(paragraphs.join("\n"));
  return {
    level: { name, rules, rows, ...(hint && { hint }) },
    problems: shortened(problems, MAX_LEVEL_PROBLEMS),
    statesRules,
    isNameCut,
    locate(problem) {
      const { text, number } = kept[problem.tile?.y ?? 0];
      return { ...problem, line: number, column: problem.tile ? columnInFile(text, indent, problem.tile.x) : 1 };
    },
  };
}

/** Reads a `LEVELS.TXT`, as people save them. */
export function readLevelText(text: string): LevelFile<RunnerLevel> {
  const { lines, sizeComments, problems: sizeProblems } = sortLines(gatherComments(text));
  const entries: LevelEntry<RunnerLevel>[] = [];
  const problems = [...sizeProblems];
  const heading: Heading = { ...UNNAMED, rules: "standard", statesRules: false, hint: [] };
  const maxLevels = limitsOf(text).levels;
  let nextComments = 0;
  let inText = false;
  for (const { kind, start, end, size } of findBlocks(lines)) {
    while (nextComments <= start) applyComments(lines[nextComments++], sizeComments, heading, problems);
    if (kind === "text") {
      const message = "This text is not part of a level and was skipped; start a line with ; to make it a comment.";
      if (!inText) problems.push(warning("skipped-text", lines[start].number, message));
    } else {
      const rows = lines.slice(start, end);
      if (rows.length < size.height) problems.push(shortLevel(rows, size, lines[end], heading.name));
      else if (entries.length === maxLevels) return { entries, problems, isOverLimit: true };
      else entries.push(readEntry(rows, size, heading));
      heading.changedAt = undefined;
      // A comment among the rows can change the rules, but names nothing.
      while (nextComments < end) applyComments(lines[nextComments++], sizeComments, heading, problems);
      Object.assign(heading, UNNAMED, { hint: [] });
    }
    inText = kind === "text";
  }
  while (nextComments < lines.length) applyComments(lines[nextComments++], sizeComments, heading, problems);
  return { entries, problems: problems.concat(unusedRules(heading)).sort((a, b) => (a.line ?? 0) - (b.line ?? 0)) };
}
