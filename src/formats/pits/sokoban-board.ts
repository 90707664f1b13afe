/** Makes a level of one Sokoban board, whatever kind of file it came in. */
import type { PitsLevel } from "../../components/pits.ts";
import { withinWalls } from "../../systems/pits/sokoban.ts";
import { error } from "../checking.ts";
import type { LevelEntry, Problem } from "../level-format.ts";
import { locateInRows, overSizeLimit, type Span, tooLarge, withKnownCharacters } from "./reading.ts";
import { rowsOf } from "./sokoban-rows.ts";

const UNKNOWN = /[^#$*.@+ ]/g;

/** Each Sokoban character, above the ground and the object that it stands for. */
const SQUARES = " #$*.@+";
const GROUND = "...oo.o";
const OBJECTS = ".#$$.@@";

/** By character code, the place in `SQUARES`. */
const KINDS = new Int8Array(128).map((_, code) => SQUARES.indexOf(String.fromCharCode(code)));
const ASCII = new TextDecoder();

function withoutMargin(rows: readonly Span[]): Span[] {
  // A tab has no known width, so only an indent of one kind can be taken off.
  const pastIndent = rows[0].text[0] === "\t" ? /[^\t]|$/ : /[^ ]|$/;
  const margin = rows.reduce((least, { text }) => Math.min(least, text.search(pastIndent)), Infinity);
  return rows.map((row) => ({ ...row, text: row.text.slice(margin), column: row.column + margin }));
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

/** Hexoban staggers its rows, so that every other square is blank. Read as squares, its walls would have gaps. */
const isStaggered = (rows: readonly string[]): boolean =>
  rows.length > 2 &&
  [0, 1].some((parity) => rows.every((row, y) => /^( .)* ?$/.test((y % 2 === parity ? "" : " ") + row)));

const HEXOBAN = error("variant", "This is a Hexoban board, made of hexagons, which cannot be played.");
const MULTIBAN = " Multiban, which has several, cannot be played.";

/** `lines` are as in the file. The level has no name yet. A problem is why the board is left out. */
export function readBoard(lines: readonly Span[]): LevelEntry<PitsLevel> | Problem {
  const { line } = lines[0];
  const spelt = rowsOf(lines);
  if (!spelt) return overSizeLimit(line);
  const spans = withoutMargin(spelt);
  const width = spans.reduce((widest, { text }) => Math.max(widest, text.length), 1);
  const refusal = tooLarge({ width, height: spans.length }, line);
  if (refusal) return refusal;
  const problems: Problem[] = [];
  const legend = { unknown: UNKNOWN, nothing: " ", allowed: "Sokoban's # @ + $ * . and space" };
  const rows = spans.map((span) => withKnownCharacters(span, legend, problems).padEnd(width));
  const squares = rows.join("");
  const inside = withinWalls(squares, width, /[@+]/.test(squares) ? /[@+]/g : /[$*.]/g);
  // An unknown character may be the wall that is missing, and is reported already.
  if (problems.length === 0) {
    problems.push(...checkWhole(rows, inside, spans));
    if (problems.length > 0 && isStaggered(rows)) return { ...HEXOBAN, line };
  }
  const locate = (problem: Problem): Problem => {
    const hasManyPlayers = problem.code === "start-count" && problem.tile;
    return locateInRows(hasManyPlayers ? { ...problem, message: problem.message + MULTIBAN } : problem, spans, line);
  };
  return { level: { name: "", ...layersOf(squares, width, inside), password: "", programs: [] }, problems, locate };
}

/** Sorts what was read into levels, each with its title or else its number, and boards that were left out. */
export function collect(
  boards: readonly (LevelEntry<PitsLevel> | Problem)[],
  titles: readonly (string | undefined)[],
): { entries: LevelEntry<PitsLevel>[]; problems: Problem[] } {
  return {
    entries: boards.flatMap((board, index) =>
      "level" in board ? { ...board, level: { ...board.level, name: titles[index] || `Level ${index + 1}` } } : [],
    ),
    problems: boards.filter((board) => "code" in board),
  };
}
