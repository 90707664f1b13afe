import { MAX_SIDE } from "../../components/pits.ts";
import type { Problem } from "../level-format.ts";
import type { Size } from "./statement-parser.ts";

/** Some text from a file, and where it begins, counting from 1. */
export interface Span {
  readonly text: string;
  readonly line: number;
  readonly column: number;
}

/** More than this, and the rest would only bury the first. */
const MAX_PROBLEMS = 20;

export function note(problems: Problem[], problem: Problem): void {
  if (problems.length < MAX_PROBLEMS) problems.push(problem);
}

export function unknownCharacter(character: string, allowed: string, line: number, column: number): Problem {
  const shown = character === "\t" ? "A tab" : JSON.stringify(character);
  return { severity: "error", code: "unknown-character", message: `${shown} is not one of ${allowed}.`, line, column };
}

export function tooLarge({ width, height }: Size, line: number): Problem | undefined {
  if (width <= MAX_SIDE && height <= MAX_SIDE) return undefined;
  const message = `This level is over the limit of ${MAX_SIDE} by ${MAX_SIDE} squares, so it was left out.`;
  return { severity: "error", code: "level-size", message, line };
}

/** Places a problem at its tile among these rows, or else at the level's first line. */
export function locateInRows(problem: Problem, rows: readonly Span[], firstLine: number): Problem {
  const row = problem.tile && rows[problem.tile.y];
  if (!row || !problem.tile) return { ...problem, line: firstLine, column: 1 };
  return { ...problem, line: row.line, column: row.column + problem.tile.x };
}
