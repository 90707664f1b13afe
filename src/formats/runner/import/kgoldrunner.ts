/** KGoldrunner's `game_*.txt`: maps in comments, each followed by its name and hint as C strings. */
import type { RunnerLevel } from "../../../components/runner.ts";
import { InputError } from "../../../engine/input-error.ts";
import type { LevelEntry, LevelFile, Problem, SourceFile } from "../../level-format.ts";
import { MAX_LEVELS } from "../../limits.ts";
import { cleanHint, readName } from "../../name.ts";
import { areTiles, damaged, entryOf, missingLevels, rowsOf, translate } from "./entries.ts";

const WIDTH = 28;
const TILE_COUNT = WIDTH * 20;
const LETTERS = " MXHTFZNER";
const MAP_PREFIX = "//  ";
const MAX_TITLE_LENGTH = 80;

const OTHER_TIMING: Problem = {
  severity: "warning",
  code: "other-timing",
  message: "KGoldrunner's timing differs from ours, so some of its puzzles cannot be won here.",
};

/** The game's heading, or a level. */
interface Section {
  readonly line: number;
  map?: { readonly text: string; readonly line: number };
  /** A name, then a description or hint. */
  readonly texts: string[];
}

const ESCAPES: Readonly<Record<string, string>> = { n: "\n", t: " ", r: "" };

const unescaped = (text: string): string => text.replace(/\\(.)/g, (_, mark) => ESCAPES[mark] ?? mark);

/** From the header on. What comes before it is for translators. */
function sectionsOf(lines: readonly string[], headerAt: number): Section[] {
  const sections: Section[] = [];
  for (let at = headerAt; at < lines.length && sections.length <= MAX_LEVELS + 1; at++) {
    const text = lines[at];
    const isMap = text.startsWith(MAP_PREFIX) && text.length > WIDTH;
    // A second map in a section has lost its number, and must not take the first one's place.
    if (at === headerAt || /^\/\/ L\d/.test(text) || (isMap && sections.at(-1)?.map)) {
      sections.push({ line: at + 1, texts: [] });
    }
    const section = sections[sections.length - 1];
    if (isMap && sections.length > 1) section.map = { text: text.slice(MAP_PREFIX.length), line: at + 1 };
    const opening = /^\s*((?:NOT)?i18n\(\s*)?"/.exec(text);
    if (!opening) continue;
    const words = unescaped(
      text
        .slice(opening[0].length)
        .trimEnd()
        .replace(/"(\);?)?$/, ""),
    );
    section.texts.push(opening[1] ? words : (section.texts.pop() ?? "") + words);
  }
  return sections;
}

/** The level, or what is wrong with it. */
function readLevel({ map, texts: [title = "", advice = ""] }: Section): LevelEntry<RunnerLevel> | string {
  if (!map) return "has no map";
  const { length } = map.text;
  if (length < TILE_COUNT) return `has ${length} of its ${TILE_COUNT} tiles; an editor may have trimmed the line`;
  if (map.text.trimEnd().length > TILE_COUNT) return `has over ${TILE_COUNT} tiles`;
  const tiles = translate(map.text.slice(0, TILE_COUNT), LETTERS);
  if (!areTiles(tiles))
    return `has something that is no tile in column ${MAP_PREFIX.length + tiles.indexOf(undefined) + 1}`;
  const { name, isNameCut } = readName(title);
  const hint = cleanHint(advice);
  const entry = entryOf({ name, rules: "classic", rows: rowsOf(tiles, WIDTH), ...(hint && { hint }) }, ({ x, y }) => ({
    line: map.line,
    column: MAP_PREFIX.length + y * WIDTH + x + 1,
  }));
  return { ...entry, isNameCut };
}

/** A whole file does not end inside a text. */
function unfinishedText(lines: readonly string[]): Problem[] {
  const at = lines.findLastIndex((line) => line.trim() !== "");
  if (!/^\s*("|(NOT)?i18n)/.test(lines[at]) || /"\);?\s*$/.test(lines[at])) return [];
  const message = "This file is cut off in the middle of a name or hint.";
  return [{ severity: "error", code: "cut-off", message, line: at + 1, column: 1 }];
}

export function read({ text }: SourceFile): LevelFile<RunnerLevel> {
  const lines = text.split("\n");
  const headerAt = lines.findIndex((line) => /^\/\/ G\d/.test(line));
  if (headerAt < 0) {
    throw new InputError(
      'This KGoldrunner file has no header such as "// G018", so it is not a game, or its start is cut off.',
    );
  }
  const [heading, ...levels] = sectionsOf(lines, headerAt);
  const entries: LevelEntry<RunnerLevel>[] = [];
  const problems: Problem[] = [];
  levels.forEach((level, index) => {
    const reading = readLevel(level);
    if (typeof reading === "string") problems.push(damaged(index + 1, reading, level.map?.line ?? level.line));
    else entries.push(reading);
  });
  const missing = missingLevels(levels.length, Number.parseInt(lines[headerAt].slice("// G".length), 10));
  const [title = "", description = ""] = heading.texts.map(cleanHint);
  return {
    entries,
    problems: [...problems, ...(missing.length > 0 ? missing : unfinishedText(lines)), OTHER_TIMING],
    isOverLimit: levels.length > MAX_LEVELS,
    title: title.split("\n")[0].slice(0, MAX_TITLE_LENGTH),
    description,
  };
}
