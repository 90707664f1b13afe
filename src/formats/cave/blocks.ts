import { MINER_SYMBOL, TILE_SYMBOLS } from "../../components/cave.ts";
import { splitLines } from "../split-lines.ts";

export interface Line {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

/** Neighbouring lines of one kind. A `gap` is a full-width line of spaces that was taken to end a cave. */
export interface Block {
  readonly kind: "rows" | "comment" | "text" | "gap" | "blank";
  readonly lines: Line[];
}

type Kind = Block["kind"];

/** A word processor turns three dots into an ellipsis. */
export const KNOWN_MARKS = `${TILE_SYMBOLS}${MINER_SYMBOL}…`;

/** Whether a cave is drawn with dots. In one that is not, spaces matter. */
export const hasDots = (lines: readonly Line[]): boolean => lines.some(({ text }) => /[.…]/.test(text));

function kindAlone(text: string): Kind {
  if (/^[.#$!&]+$/.test(text)) return "rows";
  const marks = [...text.replace(/\s/g, "")];
  if (marks.length === 0) return "blank";
  if (marks[0] === ";") return "comment";
  const known = marks.filter((mark) => KNOWN_MARKS.includes(mark)).length;
  const isHeading = /^#+ \p{L}{2}/u.test(text);
  return known * 2 >= marks.length && !isHeading ? "rows" : "text";
}

/** Text is a badly typed row if it is between rows, or as wide as the row beside it and not like a title. */
function isMistypedRow(lines: readonly Line[], kinds: readonly Kind[], at: number): boolean {
  const text = lines[at].text.trim();
  if (/^(```|~~~|[-=]+$)/.test(text) && (kinds[at - 1] !== "rows" || kinds[at + 1] !== "rows")) return false;
  const rowsBeside = [at - 1, at + 1].filter((side) => kinds[side] === "rows");
  const isAsWide = rowsBeside.some((side) => lines[side].text.trim().length === text.length);
  return rowsBeside.length === 2 || (isAsWide && !/\s|\p{Lu}\p{Ll}/u.test(text));
}

/** Settles the lines of only spaces in an unbroken stretch. At full width they are empty rows, if it has no dots. */
function settleSpaces(lines: readonly Line[], kinds: Kind[], start: number, end: number): void {
  const rows = lines.slice(start, end).filter((_, index) => kinds[start + index] === "rows");
  if (rows.length === 0) return;
  const width = rows.reduce((widest, { text }) => Math.max(widest, text.trimEnd().length), 0);
  const isDotted = hasDots(rows);
  for (let at = start; at < end; at++) {
    if (kinds[at] !== "blank" || lines[at].text.length < width) continue;
    if (!isDotted) kinds[at] = "rows";
    else if (kinds[at - 1] === "rows" && kinds[at + 1] === "rows") kinds[at] = "gap";
  }
}

/** Sorts a file into caves, comments and whatever lies between them. */
export function findBlocks(file: string): Block[] {
  const lines = splitLines(file).map((text, index) => ({ number: index + 1, text }));
  const alone = lines.map(({ text }) => kindAlone(text));
  const kinds = alone.map((kind, at) => (kind === "text" && isMistypedRow(lines, alone, at) ? "rows" : kind));

  for (let start = 0, at = 0; at <= lines.length; at++) {
    if (kinds[at] === "rows" || (kinds[at] === "blank" && lines[at].text !== "")) continue;
    if (at > start) settleSpaces(lines, kinds, start, at);
    start = at + 1;
  }

  const blocks: Block[] = [];
  lines.forEach((line, at) => {
    if (kinds[at] === kinds[at - 1]) blocks[blocks.length - 1].lines.push(line);
    else blocks.push({ kind: kinds[at], lines: [line] });
  });
  return blocks;
}
