import type { LevelSize } from "../../components/runner.ts";
import { couldBeRow, type Line } from "./lines.ts";

/** Lines from `start` up to but not including `end`: the rows of one level, right or wrong, or text to skip. */
export interface Block {
  readonly kind: "rows" | "text";
  readonly start: number;
  readonly end: number;
  readonly size: LevelSize;
}

/** More lines of words than this among a level's rows are a paragraph, not slips. */
const MAX_PROSE_ROWS = 2;

const continuesRows = (line: Line): boolean => line.kind === "row" && line.comments.length === 0;

/** Whether the lines from `start` make a whole level, with no row left over. */
function isWholeLevel(lines: readonly Line[], start: number, { height }: LevelSize): boolean {
  const after = lines[start + height];
  if (!after || continuesRows(after)) return false;
  const rows = lines.slice(start, start + height);
  if (rows.some(({ kind }) => kind === "empty" || kind === "fence")) return false;
  if (rows.filter(({ kind }) => kind === "prose").length > MAX_PROSE_ROWS) return false;
  // Words or a comment below the last row introduce the next level.
  const lastRow = rows.findLastIndex(({ kind }) => couldBeRow(kind));
  return rows.slice(lastRow + 1).every(({ kind, comments }) => kind === "spaces" && comments.length === 0);
}

/** Between ways to make up a level, prefers the one with the most drawn rows, then the most full-width blank ones. */
function likelihood(lines: readonly Line[], start: number, { width, height }: LevelSize): number {
  const worth = (line: Line): number => (couldBeRow(line.kind) ? height : Number(line.text.length >= width));
  return lines.slice(start, start + height).reduce((sum, line) => sum + worth(line), 0);
}

/** The whole level whose first drawn row is `first`. Rows of spaces above it, back to `earliest`, may belong to it. */
function wholeLevelAt(lines: readonly Line[], first: number, earliest: number): Block | undefined {
  const { size } = lines[first];
  let best: number | undefined;
  for (let start = first; start >= earliest && start > first - size.height; start--) {
    if (start < first && (lines[start].kind !== "spaces" || lines[start + 1].comments.length > 0)) break;
    if (!isWholeLevel(lines, start, size)) continue;
    if (best === undefined || likelihood(lines, start, size) >= likelihood(lines, best, size)) best = start;
  }
  return best === undefined ? undefined : { kind: "rows", start: best, end: best + size.height, size };
}

/** The unbroken rows from `first`, when they are too few or too many. */
function rowsAt(lines: readonly Line[], first: number): Block {
  let end = first + 1;
  while (couldBeRow(lines[end].kind) && lines[end].comments.length === 0) end++;
  while (lines[end - 1].kind === "doubtful") end--;
  return { kind: "rows", start: first, end, size: lines[first].size };
}

/** Finds the levels in a file. A line that could be read two ways is read the way that gives a level its height. */
export function* findBlocks(lines: readonly Line[]): Generator<Block> {
  let earliest = 0;
  for (let at = 0; at < lines.length; at = Math.max(at + 1, earliest)) {
    const { kind, size } = lines[at];
    if (kind === "empty" || kind === "spaces") continue;
    const whole = couldBeRow(kind) ? wholeLevelAt(lines, at, earliest) : undefined;
    const block: Block = whole ?? (kind === "row" ? rowsAt(lines, at) : { kind: "text", start: at, end: at + 1, size });
    yield block;
    earliest = block.end;
  }
}
