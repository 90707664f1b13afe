/** What the readers of other programs' files share. */
import type { RunnerLevel } from "../../../components/runner.ts";
import type { Point } from "../../../engine/game.ts";
import type { LevelEntry, Problem } from "../../level-format.ts";

/** The tiles in Lode Runner's order, which most formats use as their digits. */
export const DIGIT_TILES = ".#@H-XS$0&";

export const inGroupsOf = <T>(size: number, items: readonly T[]): T[][] =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, index) => items.slice(index * size, (index + 1) * size));

/** From tiles in reading order. */
export const rowsOf = (tiles: readonly string[], width: number): string[] =>
  inGroupsOf(width, tiles).map((row) => row.join(""));

/** Our tiles for a format's own letters, given in the order of `DIGIT_TILES`. Undefined for any other character. */
export const translate = (text: string, letters: string): (string | undefined)[] =>
  Array.from(text, (letter) => DIGIT_TILES[letters.indexOf(letter)]);

export const areTiles = (tiles: readonly (string | undefined)[]): tiles is string[] => !tiles.includes(undefined);

export const hasOneRunner = (tiles: readonly string[]): boolean => tiles.filter((tile) => tile === "&").length === 1;

type Place = Pick<Problem, "line" | "column">;

/** `placeOf` finds a tile in a text file. */
export function entryOf(level: RunnerLevel, placeOf?: (tile: Point) => Place): LevelEntry<RunnerLevel> {
  return {
    level,
    problems: [],
    statesRules: true,
    locate: (problem) => ({ ...problem, ...placeOf?.(problem.tile ?? { x: 0, y: 0 }) }),
  };
}

/** `fault` goes on from "it". */
export function damaged(number: number, fault: string, line?: number): Problem {
  const message = `Level ${number} is damaged or cut off, and was left out: it ${fault}.`;
  return { severity: "error", code: "damaged-level", message, ...(line && { line, column: 1 }) };
}

/** For a file that says how many levels it has. */
export function missingLevels(found: number, stated: number): Problem[] {
  const message = `This file is cut off: it has ${found} of its ${stated} levels.`;
  return found < stated ? [{ severity: "error", code: "cut-off", message }] : [];
}
