import { DEFAULT_SIZE } from "../../components/runner.ts";
import type { Line } from "./lines.ts";

/** Lines from `start` up to but not including `end`: the rows of one level, right or wrong, or text to skip. */
export interface Block {
  readonly kind: "rows" | "text";
  readonly start: number;
  readonly end: number;
}

/** More lines of words than this among 16 are a paragraph, not slips in a level. */
const MAX_PROSE_ROWS = 2;

const couldBeRow = ({ kind }: Line): boolean => kind === "row" || kind === "doubtful";
const continuesRows = (line: Line): boolean => line.kind === "row" && line.comments.length === 0;

/** Whether the 16 lines from `start` make a whole level, with no row left over. */
function isWholeLevel(lines: readonly Line[], start: number): boolean {
  const after = lines[start + DEFAULT_SIZE.height];
  if (!after || continuesRows(after)) return false;
  const rows = lines.slice(start, start + DEFAULT_SIZE.height);
  if (rows.some(({ kind }) => kind === "empty" || kind === "fence")) return false;
  if (rows.filter(({ kind }) => kind === "prose").length > MAX_PROSE_ROWS) return false;
  // Words or a comment below the last row introduce the next level.
  const lastRow = rows.findLastIndex(couldBeRow);
  return rows.slice(lastRow + 1).every(({ kind, comments }) => kind === "spaces" && comments.length === 0);
}

/** Between ways to make up 16 rows, prefers the one with the most drawn rows, then the most full-width blank ones. */
function likelihood(lines: readonly Line[], start: number): number {
  const worth = (line: Line): number =>
    couldBeRow(line) ? DEFAULT_SIZE.height : Number(line.text.length >= DEFAULT_SIZE.width);
  return lines.slice(start, start + DEFAULT_SIZE.height).reduce((sum, line) => sum + worth(line), 0);
}

/** The whole level whose first drawn row is `first`. Rows of spaces above it, back to `earliest`, may belong to it. */
function wholeLevelAt(lines: readonly Line[], first: number, earliest: number): Block | undefined {
  let best: number | undefined;
  for (let start = first; start >= earliest && start > first - DEFAULT_SIZE.height; start--) {
    if (start < first && (lines[start].kind !== "spaces" || lines[start + 1].comments.length > 0)) break;
    if (!isWholeLevel(lines, start)) continue;
    if (best === undefined || likelihood(lines, start) >= likelihood(lines, best)) best = start;
  }
  return best === undefined ? undefined : { kind: "rows", start: best, end: best + DEFAULT_SIZE.height };
}

/** The unbroken rows from `first`, when they are too few or too many. */
function rowsAt(lines: readonly Line[], first: number): Block {
  let end = first + 1;
  while (couldBeRow(lines[end]) && lines[end].comments.length === 0) end++;
  while (lines[end - 1].kind === "doubtful") end--;
  return { kind: "rows", start: first, end };
}

/** Finds the levels in a file. A line that could be read two ways is read the way that makes a level 16 rows. */
export function* findBlocks(lines: readonly Line[]): Generator<Block> {
  let earliest = 0;
  for (let at = 0; at < lines.length; at = Math.max(at + 1, earliest)) {
    const { kind } = lines[at];
    if (kind === "empty" || kind === "spaces") continue;
    const whole = couldBeRow(lines[at]) ? wholeLevelAt(lines, at, earliest) : undefined;
    const block: Block = whole ?? (kind === "row" ? rowsAt(lines, at) : { kind: "text", start: at, end: at + 1 });
    yield block;
    earliest = block.end;
  }
}
