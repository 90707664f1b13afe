/** Sokoban text (XSB and SOK): boards, with titles, notes and solutions between them. */
import type { PitsLevel } from "../../components/pits.ts";
import type { LevelEntry, LevelFile, Problem } from "../level-format.ts";
import { MAX_LEVELS } from "../limits.ts";
import { finish, type Steps } from "../steps.ts";
import { note, type Span } from "./reading.ts";
import { collect, readBoard } from "./sokoban-board.ts";
import { asRow, endOfRows, isBoard, resemblesRow } from "./sokoban-rows.ts";
import { allowanceFor, takeSolutions } from "./sokoban-solutions.ts";
import { headingOf, titlesOf } from "./sokoban-titles.ts";

/** How a collection says that it is for another game. */
const VARIANT = /^[;\s]*(?:game|game type|type|variant)\s*:\s*((?:hexo|trio|octo|multi)ban)/i;

function skippedRow(line: number): Problem {
  const message = "This looks like part of a board, but was skipped; a row has only # @ + $ * . and spaces.";
  return { severity: "warning", code: "skipped-row", message, line, column: 1 };
}

interface Sections {
  readonly boards: Span[][];
  /** The text before the first board, and after each. */
  readonly gaps: Span[][];
  readonly skipped: Problem[];
}

/** Undefined if there are more than `maxLevels` boards. */
function* sectionsOf(lines: readonly string[], maxLevels: number): Steps<Sections | undefined> {
  const rows: string[] = [];
  // Where no player is a letter, a line such as `BBB` is a title.
  const hasLetters = lines.some((line) => /^[\W\d_bB]+[pP][\W\d_bB]+$/.test(line));
  for (const line of lines) {
    const row = !hasLetters && /^[^#*]*B/.test(line) ? line.trimEnd() : asRow(line);
    if (rows.push(row) % 1000 === 0) yield;
  }
  const { boards, gaps, skipped }: Sections = { boards: [], gaps: [[]], skipped: [] };
  for (let start = 0; start < lines.length; ) {
    const end = endOfRows(rows, start);
    const block = rows.slice(start, Math.max(end, start + 1));
    if (end > start && isBoard(block)) {
      if (boards.length === maxLevels) return undefined;
      boards.push(block.map((text, index) => ({ text, line: start + index + 1, column: 1 })));
      gaps.push([]);
      yield;
    } else {
      const text = lines[start].trim();
      if (end === start && !text.startsWith("::")) gaps[boards.length].push({ text, line: start + 1, column: 1 });
      if (block.some(resemblesRow)) note(skipped, skippedRow(start + 1));
    }
    start += block.length;
  }
  return { boards, gaps, skipped };
}

export function* readSokobanInSteps(lines: readonly string[], maxLevels: number): Steps<LevelFile<PitsLevel>> {
  const sections = yield* sectionsOf(lines, maxLevels);
  if (!sections) return { entries: [], problems: [], isOverLimit: true };
  const { boards, gaps, skipped } = sections;
  for (const { text, line } of gaps[0]) {
    const variant = VARIANT.exec(text)?.[1];
    const message = `This collection is for ${variant}, which cannot be played.`;
    if (variant) return { entries: [], problems: [{ severity: "error", code: "variant", message, line }] };
  }
  const allowance = allowanceFor(lines);
  const read: (LevelEntry<PitsLevel> | Problem)[] = [];
  const texts = [takeSolutions(gaps[0], undefined, allowance).text];
  for (const [index, rows] of boards.entries()) {
    const board = readBoard(rows);
    const isRead = "level" in board;
    const { text, solution, problems } = takeSolutions(gaps[index + 1], isRead ? board.level : undefined, allowance);
    texts.push(text);
    read.push(isRead ? { ...board, solution, problems: [...board.problems, ...problems] } : board);
    yield;
  }
  const titles = yield* titlesOf(texts);
  const { entries, problems } = collect(read, titles);
  return { ...headingOf(texts[0], titles[0]), entries, problems: [...skipped, ...problems] };
}

export const readSokoban = (lines: readonly string[], maxLevels = MAX_LEVELS): LevelFile<PitsLevel> =>
  finish(readSokobanInSteps(lines, maxLevels));
