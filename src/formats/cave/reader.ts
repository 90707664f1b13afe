import { type CaveLevel, MAX_CAVE_SIZE } from "../../components/cave.ts";
import type { LevelEntry, LevelFile, Problem } from "../level-format.ts";
import { limitsOf } from "../limits.ts";
import { type Naming, readName, UNNAMED } from "../name.ts";
import { MAX_LEVEL_PROBLEMS, shortened } from "../problem-caps.ts";
import { findBlocks, type Line } from "./blocks.ts";
import { readGrid } from "./rows.ts";

const WARNINGS = {
  text: {
    code: "skipped-text",
    message: "This text is not part of a cave and was skipped; start a line with ; to make it a comment.",
  },
  gap: { code: "row-of-spaces", message: "This line is only spaces, which ends a cave; use dots for an empty row." },
} as const;

function readCave(lines: readonly Line[], { name, isNameCut }: Naming): LevelEntry<CaveLevel> {
  const { rows, problems, placeOf } = readGrid(lines.slice(0, MAX_CAVE_SIZE));
  if (lines.length > MAX_CAVE_SIZE) {
    const line = lines[MAX_CAVE_SIZE].number;
    const fix = "remove the extra rows, or put a blank line where the next cave starts";
    const message = `The cave has ${lines.length} rows and the most is ${MAX_CAVE_SIZE}; ${fix}.`;
    problems.push({ severity: "error", code: "long-level", message, line, column: 1 });
  }
  return {
    level: { name, rows },
    isNameCut,
    problems: shortened(problems, MAX_LEVEL_PROBLEMS),
    locate: (problem) => ({ ...problem, ...placeOf(problem.tile ?? { x: 0, y: 0 }) }),
  };
}

/** Reads a file of caves, as people save them. The last comment above a cave is its name. */
export function readCaves(text: string): LevelFile<CaveLevel> {
  const entries: LevelEntry<CaveLevel>[] = [];
  const problems: Problem[] = [];
  const maxLevels = limitsOf(text).levels;
  let naming = UNNAMED;
  for (const { kind, lines } of findBlocks(text)) {
    if (kind === "comment") {
      naming = readName(lines[lines.length - 1].text.replace(/^\s*;+/, ""));
    } else if (kind === "rows") {
      if (entries.length === maxLevels) return { entries, problems, isOverLimit: true };
      entries.push(readCave(lines, naming));
      naming = UNNAMED;
    } else if (kind !== "blank") {
      problems.push({ severity: "warning", ...WARNINGS[kind], line: lines[0].number, column: 1 });
    }
  }
  return { entries, problems };
}
