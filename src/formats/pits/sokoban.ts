import { MAX_SIDE, type PitsLevel } from "../../components/pits.ts";
import type { LevelEntry, LevelFile, Problem } from "../level-format.ts";
import { MAX_LEVELS } from "../limits.ts";
import { locateInRows, note, type Span, tooLarge, unknownCharacter } from "./reading.ts";
import { titlesOf } from "./sokoban-titles.ts";

/** Each Sokoban character as a ground character and an object character. */
const SQUARES: Readonly<Record<string, string>> = {
  "#": ".#",
  $: ".$",
  "*": "o$",
  ".": "o.",
  "@": ".@",
  "+": "o@",
  " ": "..",
};

/** Enough of a board to find its pieces and to know that it is too large. */
const MAX_BOARD_LINES = MAX_SIDE * 4;

const isCleanRow = (line: string): boolean => /^\t*[#$*.@+ _\d|()-]+$/.test(line) && /^[\s_\d(-]*[#*]/.test(line);

/** A row with a slip in it still belongs to its board, so that the slip is reported instead of splitting the board. */
const isRoughRow = (line: string): boolean => /^[\s_-]*#/.test(line) && (line.endsWith("#") || !/\p{L}{2}/u.test(line));

/** A heading such as `#12` is a title, though it could be read as a row. */
const isRow = (line: string): boolean => !/^\s*(#|#+ )\d+\.?$/.test(line) && (isCleanRow(line) || isRoughRow(line));

/** A ruler or a banner made of # has no pieces in it. */
const holdsPieces = ({ text }: Span): boolean => /[@+$.*]/.test(text) && text.includes("#") && !/\p{L}{2}/u.test(text);

/** Undoes run-length coding, as in `3#` or `2(#-)`. It stops once the board is sure to be too large. */
function expandRuns(text: string): string {
  const open: { start: number; count: number }[] = [];
  let expanded = "";
  for (const [, digits, symbol] of text.matchAll(/(\d*)(\D|$)/g)) {
    const count = Math.min(MAX_SIDE + 1, Number(digits || 1));
    const group = symbol === ")" ? open.pop() : undefined;
    if (symbol === "(") open.push({ start: expanded.length, count });
    else if (group) expanded = expanded.slice(0, group.start) + expanded.slice(group.start).repeat(group.count);
    else expanded += symbol.repeat(count);
    if (expanded.length > MAX_SIDE * (MAX_SIDE + 1)) break;
  }
  return expanded;
}

function rowsOf(lines: readonly string[], start: number, end: number): Span[] {
  return lines.slice(start, end).flatMap((text, index) => {
    const rows = (isCleanRow(text) ? expandRuns(text).replace(/\|$/, "") : text.replaceAll("…", "...")).split("|");
    return rows.map((row) => ({ text: row.replace(/[_-]/g, " ").trimEnd(), line: start + index + 1, column: 1 }));
  });
}

function withoutMargin(rows: readonly Span[]): Span[] {
  // A tab has no known width, so only an indent of one kind can be taken off.
  const pastIndent = rows[0].text[0] === "\t" ? /[^\t]|$/ : /[^ ]|$/;
  const margin = rows.reduce((least, { text }) => Math.min(least, text.search(pastIndent)), Infinity);
  return rows.map((row) => ({ ...row, text: row.text.slice(margin), column: margin + 1 }));
}

/** The squares that the player could reach if only walls stopped him, as `y * width + x`. */
function indoors(rows: readonly string[], width: number): Set<number> {
  const squares = rows.join("");
  const seeds = squares.matchAll(/[@+]/.test(squares) ? /[@+]/g : /[$*.]/g);
  const reached = new Set(Array.from(seeds, ({ index }) => index));
  for (const at of reached) {
    const sideways = [at % width > 0 ? at - 1 : -1, (at + 1) % width > 0 ? at + 1 : -1];
    for (const next of [...sideways, at - width, at + width]) {
      if (squares[next] !== undefined && squares[next] !== "#") reached.add(next);
    }
  }
  return reached;
}

function readBoard(spans: readonly Span[], name: string, fileProblems: Problem[]): LevelEntry<PitsLevel>[] {
  const width = spans.reduce((widest, { text }) => Math.max(widest, text.length), 1);
  const refusal = tooLarge({ width, height: spans.length }, spans[0].line);
  if (refusal) {
    note(fileProblems, refusal);
    return [];
  }
  const problems: Problem[] = [];
  const rows = spans.map(({ text, line, column }) =>
    text.padEnd(width).replace(/./gs, (character, x: number) => {
      if (character in SQUARES) return character;
      note(problems, unknownCharacter(character, "Sokoban's # @ + $ * . and space", line, column + x));
      return " ";
    }),
  );
  const inside = indoors(rows, width);
  const ground = rows.map((row, y) =>
    row.replace(/./g, (square, x: number) => (square === " " && !inside.has(y * width + x) ? ":" : SQUARES[square][0])),
  );
  const objects = rows.map((row) => row.replace(/./g, (square) => SQUARES[square][1]));
  const level = { name, ground, objects, password: "", programs: [] };
  return [{ level, problems, locate: (problem) => locateInRows(problem, spans, spans[0].line) }];
}

/** Reads a Sokoban collection: boxes become barrels, goals become plates, and what is outside the walls is empty space. */
export function readSokoban(untrimmed: readonly string[], maxLevels = MAX_LEVELS): LevelFile<PitsLevel> {
  const lines = untrimmed.map((line) => line.trimEnd());
  const boards: Span[][] = [];
  const gaps: string[][] = [[]];
  for (let start = 0; start < lines.length; ) {
    let end = start;
    while (end < lines.length && isRow(lines[end])) end++;
    const rows = rowsOf(lines, start, Math.min(end, start + MAX_BOARD_LINES));
    if (lines.slice(start, end).some(isCleanRow) && rows.some(holdsPieces)) {
      if (boards.length === maxLevels) return { entries: [], problems: [], isOverLimit: true };
      boards.push(withoutMargin(rows));
      gaps.push([]);
    } else if (end === start) {
      gaps[gaps.length - 1].push(lines[start]);
    }
    start = Math.max(end, start + 1);
  }
  const titles = titlesOf(gaps);
  const problems: Problem[] = [];
  const entries = boards.flatMap((rows, index) => readBoard(rows, titles[index] ?? `Level ${index + 1}`, problems));
  return { entries, problems };
}
