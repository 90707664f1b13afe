/** Tells a Sokoban board's rows from the text around them, and spells them out. */
import { MAX_SIDE } from "../../components/pits.ts";
import type { Span } from "./reading.ts";

/** The most characters that a board within the limit can have, with its row separators. */
const MAX_BOARD_LENGTH = MAX_SIDE * (MAX_SIDE + 1);

export const isCleanRow = (line: string): boolean =>
  /^\t*[#$*.@+ _\d|()-]+$/.test(line) && /^[\s_\d(-]*[#*]/.test(line);

/** A row with a slip in it still belongs to its board, so that the slip is reported instead of splitting the board. */
const isRoughRow = (line: string): boolean => /^[\s_-]*#/.test(line) && (line.endsWith("#") || !/\p{L}{2}/u.test(line));

/** A heading such as `#12` is a title, though it could be read as a row. */
const isDrawnRow = (line: string): boolean =>
  line !== "" && !/^\s*(#|#+ )\d+\.?$/.test(line) && (isCleanRow(line) || isRoughRow(line));

/** One floor character between rows is how a file writes an empty row. */
export const isRow = (lines: readonly string[], at: number): boolean =>
  isDrawnRow(lines[at]) ||
  (/^\s*[_-]$/.test(lines[at]) && isDrawnRow(lines[at - 1] ?? "") && isDrawnRow(lines[at + 1] ?? ""));

/** A ruler or a banner made of # has no pieces in it. */
export const holdsPieces = (line: string): boolean =>
  /[@+$.*]/.test(line) && line.includes("#") && !/\p{L}{2}/u.test(line);

/** Has squares between two walls, so skipping it may lose part of a board. A comment is skipped on purpose. */
export const resemblesRow = (line: string): boolean => /#[$*.@+ _pPbB-]+#/.test(line) && !/^\s*(;|::)/.test(line);

/** Drops a remark after a row. Words after walls alone need a comment mark, since `## Two` is a heading. */
export function withoutRemark(line: string): string {
  const drawn = /^\t*[#$*.@+ _|-]*/.exec(line)?.[0] ?? "";
  const row = drawn.slice(0, drawn.lastIndexOf("#") + 1);
  if (row.trim().length < 2 || !isCleanRow(row)) return line;
  const rest = line.slice(row.length);
  const isMarked = /^\s*(;|\/\/|<-)/.test(rest);
  const isWords = /^\s/.test(rest) && /\p{L}{2}/u.test(rest) && !rest.includes("#") && resemblesRow(row);
  return isMarked || isWords ? row : line;
}

/** Undoes run-length coding, as in `3#` or `2(#-)`. Undefined as soon as the board is sure to be too large. */
function expandRuns(text: string): string | undefined {
  if (!/[\d()]/.test(text)) return text;
  const open: { start: number; count: number }[] = [];
  let expanded = "";
  for (const [, digits, symbol] of text.matchAll(/(\d*)(\D|$)/g)) {
    const count = Math.min(MAX_SIDE + 1, Number(digits || 1));
    const group = symbol === ")" ? open.pop() : undefined;
    if (symbol === "(") open.push({ start: expanded.length, count });
    else if (!group) expanded += symbol.repeat(count);
    else if (group.count !== 1) {
      expanded = expanded.slice(0, group.start) + expanded.slice(group.start).repeat(group.count);
    }
    if (expanded.length > MAX_BOARD_LENGTH) return undefined;
  }
  return expanded;
}

/** The rows that some lines stand for, the first being line `firstLine`. Undefined if there are too many. */
export function rowsOf(lines: readonly string[], firstLine: number): Span[] | undefined {
  const rows: Span[] = [];
  for (const [index, text] of lines.entries()) {
    const spaced = text.replace(/[_-]/g, " ");
    const spelt = isCleanRow(text) ? expandRuns(spaced)?.replace(/\|$/, "") : spaced.replaceAll("…", "...");
    if (spelt === undefined) return undefined;
    for (const row of spelt.split("|", MAX_SIDE + 1)) {
      rows.push({ text: row.trimEnd(), line: firstLine + index, column: 1 });
    }
    if (rows.length > MAX_SIDE) return undefined;
  }
  return rows;
}
