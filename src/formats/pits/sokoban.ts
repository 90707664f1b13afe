import type { PitsLevel } from "../../components/pits.ts";
import type { LevelEntry, LevelFile, Problem } from "../level-format.ts";
import { MAX_LEVELS } from "../limits.ts";
import { locateInRows, note, overSizeLimit, type Span, tooLarge, withKnownCharacters } from "./reading.ts";
import { holdsPieces, isCleanRow, isRow, resemblesRow, rowsOf, withoutRemark } from "./sokoban-rows.ts";
import { titlesOf } from "./sokoban-titles.ts";

const UNKNOWN = /[^#$*.@+ ]/g;

/** Each Sokoban character, above the ground and the object that it stands for. */
const SQUARES = " #$*.@+";
const GROUND = "...oo.o";
const OBJECTS = ".#$$.@@";

/** By character code, the place in `SQUARES`. */
const KINDS = new Int8Array(128).map((_, code) => SQUARES.indexOf(String.fromCharCode(code)));
const ASCII = new TextDecoder();

/** A board's lines as they are in the file, and the number of the first. */
interface Board {
  readonly lines: readonly string[];
  readonly line: number;
}

function withoutMargin(rows: readonly Span[]): Span[] {
  // A tab has no known width, so only an indent of one kind can be taken off.
  const pastIndent = rows[0].text[0] === "\t" ? /[^\t]|$/ : /[^ ]|$/;
  const margin = rows.reduce((least, { text }) => Math.min(least, text.search(pastIndent)), Infinity);
  return rows.map((row) => ({ ...row, text: row.text.slice(margin), column: margin + 1 }));
}

/** Marks the squares, in reading order, that the player could reach if only walls stopped him. */
function indoors(squares: string, width: number): Uint8Array {
  const reached = new Uint8Array(squares.length);
  const waiting: number[] = [];
  const reach = (at: number): void => {
    if (at < 0 || at >= squares.length || reached[at] === 1 || squares[at] === "#") return;
    reached[at] = 1;
    waiting.push(at);
  };
  for (const { index } of squares.matchAll(/[@+]/.test(squares) ? /[@+]/g : /[$*.]/g)) reach(index);
  for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
    if (at % width > 0) reach(at - 1);
    if ((at + 1) % width > 0) reach(at + 1);
    reach(at - width);
    reach(at + width);
  }
  return reached;
}

/** A board that has lost a row, or been split in two, is open at the top or the bottom. */
function checkWhole(rows: readonly string[], inside: Uint8Array, spans: readonly Span[]): Problem[] {
  const width = rows[0].length;
  // Some boards are edged with boxes on goals instead of walls.
  const isOpen = (y: number): boolean =>
    !/^[#* ]*\*[#* ]*$/.test(rows[y]) && inside.subarray(y * width, (y + 1) * width).includes(1);
  const open = [rows.length - 1, 0].find(isOpen);
  if (open === undefined) return [];
  const message = "This board is not closed by walls, so it may be cut short; look for a line that is not a plain row.";
  return [{ severity: "warning", code: "open-board", message, line: spans[open].line, column: 1 }];
}

/** Boxes become barrels, goals become plates, and what is outside the walls is empty space. */
function layersOf(squares: string, width: number, inside: Uint8Array): Pick<PitsLevel, "ground" | "objects"> {
  // As bytes, since a few kilobytes of repeat counts can stand for millions of squares.
  const bytes = new Uint8Array(squares.length);
  const layer = (symbols: string, outside: string): string[] => {
    for (let at = 0; at < bytes.length; at++) {
      const kind = KINDS[squares.charCodeAt(at)];
      bytes[at] = kind === 0 && inside[at] === 0 ? outside.charCodeAt(0) : symbols.charCodeAt(kind);
    }
    const text = ASCII.decode(bytes);
    return Array.from({ length: bytes.length / width }, (_, y) => text.slice(y * width, (y + 1) * width));
  };
  return { ground: layer(GROUND, ":"), objects: layer(OBJECTS, ".") };
}

function readBoard({ lines, line }: Board, name: string): LevelEntry<PitsLevel> | Problem {
  const spelt = rowsOf(lines, line);
  if (!spelt) return overSizeLimit(line);
  const spans = withoutMargin(spelt);
  const width = spans.reduce((widest, { text }) => Math.max(widest, text.length), 1);
  const refusal = tooLarge({ width, height: spans.length }, line);
  if (refusal) return refusal;
  const problems: Problem[] = [];
  const legend = { unknown: UNKNOWN, nothing: " ", allowed: "Sokoban's # @ + $ * . and space" };
  const rows = spans.map((span) => withKnownCharacters(span, legend, problems).padEnd(width));
  const squares = rows.join("");
  const inside = indoors(squares, width);
  // An unknown character may be the wall that is missing, and is reported already.
  if (problems.length === 0) problems.push(...checkWhole(rows, inside, spans));
  const level = { name, ...layersOf(squares, width, inside), password: "", programs: [] };
  return { level, problems, locate: (problem) => locateInRows(problem, spans, line) };
}

function skippedRow(line: number): Problem {
  const message = "This looks like part of a board, but was skipped; a row has only # @ + $ * . and spaces.";
  return { severity: "warning", code: "skipped-row", message, line, column: 1 };
}

/** Reads a Sokoban collection. Text between the boards gives their titles. */
export function readSokoban(untrimmed: readonly string[], maxLevels = MAX_LEVELS): LevelFile<PitsLevel> {
  const lines = untrimmed.map((line) => (line.includes("#") ? withoutRemark(line) : line).trimEnd());
  const boards: Board[] = [];
  const gaps: string[][] = [[]];
  const problems: Problem[] = [];
  for (let start = 0; start < lines.length; ) {
    let end = start;
    while (end < lines.length && isRow(lines, end)) end++;
    const block = lines.slice(start, Math.max(end, start + 1));
    if (end > start && block.some(isCleanRow) && block.some(holdsPieces)) {
      if (boards.length === maxLevels) return { entries: [], problems, isOverLimit: true };
      boards.push({ lines: block, line: start + 1 });
      gaps.push([]);
    } else {
      if (end === start) gaps[gaps.length - 1].push(lines[start]);
      if (block.some(resemblesRow)) note(problems, skippedRow(start + 1));
    }
    start += block.length;
  }
  const titles = titlesOf(gaps);
  const read = boards.map((board, index) => readBoard(board, titles[index] ?? `Level ${index + 1}`));
  return {
    entries: read.filter((result) => "level" in result),
    problems: problems.concat(read.filter((result) => "code" in result)),
  };
}
