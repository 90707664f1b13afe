/** Rows as strings in JavaScript or JSON, as Total Recall and the Roku port keep them. The file is never run. */
import jsTokens from "js-tokens";
import { DEFAULT_SIZE, type RunnerLevel } from "../../../components/runner.ts";
import { InputError } from "../../../engine/input-error.ts";
import type { LevelEntry, LevelFile, Problem, SourceFile } from "../../level-format.ts";
import { warning } from "../heading.ts";
import { damaged, entryOf, inGroupsOf } from "./entries.ts";

const { width, height } = DEFAULT_SIZE;
const TILE = /[ .#@H\-S$X&0]/g;

/** A string that is a row, or nearly one. */
interface Row {
  readonly text: string;
  readonly isSound: boolean;
  readonly line: number;
  readonly column: number;
  /** The punctuation since the row before. */
  readonly joint: string;
}

interface Scan {
  readonly rows: Row[];
  /** It ends inside brackets or a comment. */
  readonly isUnfinished: boolean;
}

function scan(source: string): Scan {
  const quote = /"[ .#@H\-S$X&0]{28}"/.test(source) ? '"' : "'";
  const rows: Row[] = [];
  let [at, line, lineStart, depth, joint, isInComment] = [0, 1, 0, 0, "", false];
  for (const token of jsTokens(source)) {
    const { value } = token;
    if (token.type === "Punctuator") {
      joint += value;
      depth += Number("[{".includes(value)) - Number("]}".includes(value));
    } else if (token.type === "MultiLineComment") {
      isInComment = !token.closed;
    } else if (
      token.type === "StringLiteral" &&
      value[0] === quote &&
      value.length > width / 2 &&
      value.length < width * 2
    ) {
      const text = value.slice(1, token.closed ? -1 : undefined);
      const tiles = text.match(TILE)?.length ?? 0;
      if (tiles * 4 >= text.length * 3) {
        rows.push({ text, isSound: tiles === width && text.length === width, line, column: at - lineStart + 2, joint });
        joint = "";
      }
    }
    for (let end = value.indexOf("\n"); end >= 0; end = value.indexOf("\n", end + 1)) {
      line++;
      lineStart = at + end + 1;
    }
    at += value.length;
  }
  return { rows, isUnfinished: depth > 0 || isInComment };
}

/**
 * Splits the rows wherever they are not joined in the file's usual way, which is between levels. Counting alone would
 * let one lost row shift every level after it.
 */
function runsOf(rows: readonly Row[]): Row[][] {
  const counts = new Map<string, number>();
  for (const { joint } of rows.slice(1)) counts.set(joint, (counts.get(joint) ?? 0) + 1);
  const [usual] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  const runs: Row[][] = [];
  for (const row of rows) {
    if (runs.length === 0 || row.joint !== usual) runs.push([]);
    runs[runs.length - 1].push(row);
  }
  return runs;
}

/** A run as levels, whole or not. In one that is cut off, only the last is short. */
function levelsIn(run: readonly Row[], isCutOff: boolean): (readonly Row[])[] {
  const sound = run.filter(({ isSound }) => isSound);
  if (sound.length % height === 0) return inGroupsOf(height, sound);
  return isCutOff || run.length % height === 0 ? inGroupsOf(height, run) : [run];
}

export function read({ text }: SourceFile): LevelFile<RunnerLevel> {
  // Pasted text may have curly quotes, or a code fence that would be taken for a template.
  const { rows, isUnfinished } = scan(text.replace(/[“”]/g, '"').replace(/^```\w*/gm, ""));
  const levels = runsOf(rows).flatMap((run, at, runs) => levelsIn(run, isUnfinished && at === runs.length - 1));
  if (levels.length === 0) {
    throw new InputError(`No level was found: outside its comments, this file has no quoted rows of ${width} tiles.`);
  }
  const entries: LevelEntry<RunnerLevel>[] = [];
  const problems: Problem[] = [];
  levels.forEach((level, index) => {
    const unsound = level.find(({ isSound }) => !isSound);
    if (unsound) {
      problems.push(damaged(index + 1, `has a row that is not ${width} tiles`, unsound.line));
    } else if (level.length !== height) {
      problems.push(damaged(index + 1, `has ${level.length} rows instead of ${height}`, level[0].line));
    } else {
      const map = level.map((row) => row.text.replaceAll(" ", "."));
      const entry = entryOf({ name: "", rules: "1983", rows: map }, ({ x, y }) => ({
        line: level[y].line,
        column: level[y].column + x,
      }));
      entries.push(entry);
    }
  });
  if (isUnfinished && problems.length === 0) {
    const message = "This file ends inside brackets or a comment, so it may be cut off after this level.";
    problems.push(warning("cut-off", rows[rows.length - 1].line, message));
  }
  return { entries, problems };
}
