/** Backups of custom levels from Lode Runner Total Recall (`.lrwg`). */
import { DEFAULT_SIZE, type RunnerLevel } from "../../../components/runner.ts";
import { InputError } from "../../../engine/input-error.ts";
import type { LevelEntry, LevelFile, Problem, SourceFile } from "../../level-format.ts";
import { MAX_LEVELS } from "../../limits.ts";
import { warning } from "../heading.ts";
import { areTiles, DIGIT_TILES, damaged, entryOf, inGroupsOf, missingLevels, rowsOf, translate } from "./entries.ts";

const { width, height } = DEFAULT_SIZE;
const TILE_COUNT = width * height;
/** For 1 to 52. */
const COUNTS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const PLAIN_TILES = DIGIT_TILES.replace(".", " ");

interface Line {
  readonly text: string;
  readonly number: number;
}

/** A level, or what is wrong with it. */
type Reading = LevelEntry<RunnerLevel> | string;

const checkLetter = (values: readonly number[]): string => COUNTS[values.reduce((sum, value) => sum + value, 0) % 32];
const digitsOf = (tiles: readonly string[]): number[] => tiles.map((tile) => DIGIT_TILES.indexOf(tile));
const levelOf = (tiles: readonly string[]): RunnerLevel => ({ name: "", rules: "1983", rows: rowsOf(tiles, width) });

/** Version 2: runs of digits on one line, then a check letter. */
function readRuns([{ text, number }]: readonly Line[]): Reading {
  const line = text.trim();
  if (line.length > 2 * TILE_COUNT + 1 || !/^([A-Za-z]?\d)+[A-Za-z]$/.test(line)) {
    return "is not runs of tiles and a check letter";
  }
  const runs = Array.from(line.matchAll(/(\D?)(\d)/g), ([, count, digit]) =>
    DIGIT_TILES[Number(digit)].repeat(COUNTS.indexOf(count || "A") + 1),
  ).join("");
  if (runs.length !== TILE_COUNT) return `has ${runs.length} tiles instead of ${TILE_COUNT}`;
  const tiles = [...runs];
  if (!line.endsWith(checkLetter(digitsOf(tiles)))) return "does not match its check letter";
  return entryOf(levelOf(tiles), () => ({ line: number, column: 1 }));
}

/** Version 1: plain rows, then a check letter. An editor may have trimmed them. */
function readRows(lines: readonly Line[]): Reading {
  const letter = lines[height]?.text.trim() ?? "";
  if (!/^[A-Za-z]$/.test(letter)) return `is not ${height} rows and a check letter`;
  const text = lines
    .slice(0, height)
    .map((line) => line.text.trimEnd().padEnd(width))
    .join("");
  const tiles = translate(text, PLAIN_TILES);
  if (tiles.length !== TILE_COUNT || !areTiles(tiles)) return `has a row that is not ${width} tiles`;
  const entry = entryOf(levelOf(tiles), ({ x, y }) => ({ line: lines[y].number, column: x + 1 }));
  const sums = [Array.from(text, (tile) => tile.charCodeAt(0)), digitsOf(tiles)];
  if (sums.map(checkLetter).includes(letter)) return entry;
  // These rows can be edited by hand, so the level is kept.
  const message = "This level does not match its check letter, so it has been edited or damaged.";
  return { ...entry, problems: [warning("check-letter", lines[height].number, message)] };
}

/** The version, then the count of levels in two hex digits, then more that is not needed. */
function summaryIn(header: string): string {
  try {
    return atob(header.slice(header.lastIndexOf(".") + 1));
  } catch {
    return "";
  }
}

export function read({ text }: SourceFile): LevelFile<RunnerLevel> {
  const lines = text.split("\n").map((line, index) => ({ text: line, number: index + 1 }));
  const headerAt = lines.findIndex((line) => line.text.startsWith("LODE RUNNER WEB GAME."));
  const summary = summaryIn(lines[headerAt].text);
  if (!/^[12]/.test(summary)) {
    const fault = /^\d/.test(summary)
      ? `is version ${summary[0]}; only 1 and 2 can be read`
      : "has a damaged first line";
    throw new InputError(`This Total Recall backup ${fault}.`);
  }
  const isDrawn = (line: Line): boolean => line.text.trim() !== "";
  const body = lines.slice(headerAt + 1, lines.findLastIndex(isDrawn) + 1);
  const isPlain = summary[0] === "1";
  const groups = isPlain ? inGroupsOf(height + 1, body) : inGroupsOf(1, body.filter(isDrawn));
  if (groups.length > MAX_LEVELS) return { entries: [], problems: [], isOverLimit: true };
  const entries: LevelEntry<RunnerLevel>[] = [];
  const problems: Problem[] = [];
  groups.forEach((group, index) => {
    const reading = isPlain ? readRows(group) : readRuns(group);
    if (typeof reading === "string") problems.push(damaged(index + 1, reading, group[0].number));
    else entries.push(reading);
  });
  return {
    entries,
    problems: [...problems, ...missingLevels(groups.length, Number.parseInt(summary.slice(1, 3), 16))],
  };
}
