import type { PitsLevel } from "../../components/pits.ts";
import type { LevelFile, LevelText } from "../level-format.ts";
import { limitsOf } from "../limits.ts";
import { splitLines } from "../split-lines.ts";
import { bodyOf } from "./body.ts";
import { whyUnplayable } from "./checker.ts";
import { layerNamedBy, readLayeredLevels } from "./reader.ts";
import { collect, readBoard } from "./sokoban-board.ts";
import { asRow, endOfRows, isBoard } from "./sokoban-rows.ts";
import { writeLevels } from "./writer.ts";

/** A record or a link that was put together outside the app may hold one Sokoban board. */
function readLoneBoard(lines: readonly string[]): LevelFile<PitsLevel> {
  const rows = lines.map(asRow);
  const start = rows.findIndex((_, at) => endOfRows(rows, at) > at);
  const board = start < 0 ? [] : rows.slice(start, endOfRows(rows, start));
  if (!isBoard(board)) return { entries: [], problems: [] };
  const spans = board.map((text, index) => ({ text, line: start + index + 1, column: 1 }));
  return collect([readBoard(spans)], [/^;\s*(.*)/.exec(lines[0])?.[1]]);
}

function read(text: string): LevelFile<PitsLevel> {
  const lines = splitLines(text);
  return lines.some(layerNamedBy) ? readLayeredLevels(lines, limitsOf(text).levels) : readLoneBoard(lines);
}

/** Levels are kept and shared one at a time, so playing needs nothing of collections, their titles or solutions. */
export const pitsText: LevelText<PitsLevel> = {
  fileName: "pits.txt",
  read,
  write: writeLevels,
  identity: (level) => `; ""\n${bodyOf(level)}`,
  whyUnplayable,
};
