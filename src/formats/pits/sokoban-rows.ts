/** Tells a Sokoban board's rows from the text around them, and spells them out. */
import { MAX_SIDE } from "../../components/pits.ts";
import { expandRuns } from "../../engine/run-lengths.ts";
import type { Span } from "./reading.ts";

/** The most characters that a board within the limit can have, with its row separators. */
const MAX_BOARD_LENGTH = MAX_SIDE * (MAX_SIDE + 1);

const isCleanRow = (line: string): boolean => /^\t*[#$*.@+ _\d|()-]+$/.test(line) && /^[\s_\d(-]*[#*]/.test(line);

/** A row with a slip in it still belongs to its board, so that the slip is reported instead of splitting the board. */
const isRoughRow = (line: string): boolean => /^[\s_-]*#/.test(line) && (line.endsWith("#") || !/\p{L}{2}/u.test(line));

/** A heading such as `#12` is a title, though it could be read as a row. */
const isDrawnRow = (line: string): boolean =>
  line !== "" && !/^\s*(#|#+ )\d+\.?$/.test(line) && (isCleanRow(line) || isRoughRow(line));

const isEmptyRow = (line: string): boolean => /^\s*\d*[_-][ _-]*$/.test(line);
const hasPlayer = (line: string): boolean => /[@+]/.test(line);

/**
 * The index after the rows that begin at `start`. Lines of `-` or `_` between rows are empty rows, unless there is a
 * player on both sides: then they rule one board off from the next.
 */
export function endOfRows(lines: readonly string[], start: number): number {
  const endOf = (isKind: (line: string) => boolean, from: number): number => {
    let at = from;
    while (at < lines.length && isKind(lines[at])) at++;
    return at;
  };
  let end = endOf(isDrawnRow, start);
  let isPeopled = lines.slice(start, end).some(hasPlayer);
  while (end > start) {
    const resumes = endOf(isEmptyRow, end);
    const more = lines.slice(resumes, endOf(isDrawnRow, resumes));
    if (more.length === 0 || (isPeopled && more.some(hasPlayer))) break;
    isPeopled ||= more.some(hasPlayer);
    end = resumes + more.length;
  }
  return end;
}

/** A ruler or a banner made of # has no pieces in it. */
const holdsPieces = (line: string): boolean => /[@+$.*]/.test(line) && line.includes("#") && !/\p{L}{2}/u.test(line);

/** A board may be edged with boxes on goals. With no wall beside a piece, a player and a box tell it from a banner. */
export function isBoard(rows: readonly string[]): boolean {
  const clean = rows.filter(isCleanRow);
  return clean.length > 0 && (rows.some(holdsPieces) || (clean.some(hasPlayer) && clean.join("").includes("$")));
}

/** Has squares between two walls, so skipping it may lose part of a board. A comment is skipped on purpose. */
export const resemblesRow = (line: string): boolean =>
  /#[$*.@+ _pPbB-]+#/.test(line) && !/^\s*(;|::|(title|collection):)/i.test(line);

/** Drops a remark after a row. Words after walls alone need a comment mark, since `## Two` is a heading. */
function withoutRemark(line: string): string {
  const drawn = /^\t*[#$*.@+ _|-]*/.exec(line)?.[0] ?? "";
  const row = drawn.slice(0, drawn.lastIndexOf("#") + 1);
  if (row.trim().length < 2 || !isCleanRow(row)) return line;
  const rest = line.slice(row.length);
  const isMarked = /^\s*(;|\/\/|<-)/.test(rest);
  const isWords = /^\s/.test(rest) && /\p{L}{2}/u.test(rest) && !rest.includes("#") && resemblesRow(row);
  return isMarked || isWords ? row : line;
}

/** Mail programs spoil `@` and `$`, so the SOK format also has letters for the pieces. */
export const withoutLetters = (row: string): string =>
  row.replace(/[pPbB]/g, (letter) => "@+$*"["pPbB".indexOf(letter)]);

/** Such a row runs from edge to edge, perhaps with a remark after it, which a title such as `B2` or `#1 b` does not. */
const LETTERED_ROW = /^[\s_\d(-]*[#*B][#$*.@+ _\d|()pPbB-]+(?:[#*B][ _|)-]*$|#(?=\s*(?:;|\/\/|<-)|\s+\p{L}{2}))/u;

/** A line as it would be read if it were a row. */
export function asRow(line: string): string {
  const plain = /[pPbB]/.test(line) ? line.replace(LETTERED_ROW, withoutLetters) : line;
  return (plain.includes("#") ? withoutRemark(plain) : plain).trimEnd();
}

/** The rows that some lines stand for. Undefined if there are too many. */
export function rowsOf(lines: readonly Span[]): Span[] | undefined {
  const rows: Span[] = [];
  for (const { text, line, column } of lines) {
    const spaced = text.replace(/[_-]/g, " ").replaceAll("…", "...");
    const isCoded = /[\d()|]/.test(text) && (isCleanRow(text) || isEmptyRow(text));
    const spelt = isCoded ? expandRuns(spaced, MAX_BOARD_LENGTH)?.replace(/\|$/, "") : spaced;
    if (spelt === undefined) return undefined;
    for (const row of spelt.split("|", MAX_SIDE + 1)) rows.push({ text: row.trimEnd(), line, column });
    if (rows.length > MAX_SIDE) return undefined;
  }
  return rows;
}
