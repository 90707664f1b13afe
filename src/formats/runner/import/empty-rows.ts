/** One level a file, in our own letters, where an empty row is an empty line. */
import { DEFAULT_SIZE, type RunnerLevel } from "../../../components/runner.ts";
import type { LevelFile, SourceFile } from "../../level-format.ts";
import { splitLines } from "../../split-lines.ts";
import { readLevelText } from "../reader.ts";
import { hasOneRunner } from "./entries.ts";

const { height } = DEFAULT_SIZE;
/** Ample for one level and its comments. A longer file is not worth reading twice. */
const MAX_LENGTH = 20_000;

/** Where the level's rows begin among these lines, if they can make one. */
function firstRowIn(lines: readonly string[]): number | undefined {
  const isDrawn = (line: string): boolean => line.trim() !== "";
  const [first, end] = [lines.findIndex(isDrawn), lines.findLastIndex(isDrawn) + 1];
  if (end - first > height) return undefined;
  if (end === height) return 0;
  // Blank lines around a level that is simply short are not rows. Whoever draws with dots would have drawn them.
  const hasGap = !lines.slice(first, end).every(isDrawn);
  if (end > height) return hasGap ? end - height : undefined;
  return lines.length >= height && !lines.some((line) => line.includes(".")) ? 0 : undefined;
}

/** Undefined unless that reading gives one whole level. */
export function readWithEmptyRows({ text }: SourceFile): LevelFile<RunnerLevel> | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  const lines = splitLines(text);
  const lastRow = lines.findLastIndex((line) => /^\s*[^\s;]/.test(line));
  const start = lines.slice(0, lastRow).findLastIndex((line) => line.trimStart().startsWith(";")) + 1;
  const first = firstRowIn(lines.slice(start).map((line) => (line.trimStart().startsWith(";") ? "" : line)));
  if (first === undefined) return undefined;
  const isEmptyRow = (line: string, at: number): boolean =>
    at >= start + first && at < start + first + height && line.trim() === "";
  const file = readLevelText(lines.map((line, at) => (isEmptyRow(line, at) ? "." : line)).join("\n"));
  const isWhole = file.entries.length === 1 && hasOneRunner([...file.entries[0].level.rows.join("")]);
  return isWhole ? { ...file, formatNames: ["One level, with empty lines for empty rows"] } : undefined;
}
