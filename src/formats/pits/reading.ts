import { MAX_SIDE } from "../../components/pits.ts";
import type { Problem } from "../level-format.ts";
import { MAX_OF_A_KIND } from "../problem-caps.ts";
import type { Size } from "./statement-parser.ts";

/** Some text from a file, and where it begins, counting from 1. */
export interface Span {
  readonly text: string;
  readonly line: number;
  readonly column: number;
}

function hasRoomFor(problems: readonly Problem[], kind: string): boolean {
  let alike = 0;
  for (const { code } of problems) if (code === kind && ++alike === MAX_OF_A_KIND) return false;
  return true;
}

/** Adds a problem, unless there are enough of its kind already. */
export function note(problems: Problem[], problem: Problem): void {
  if (hasRoomFor(problems, problem.code)) problems.push(problem);
}

/** The characters that a row may have. */
export interface Alphabet {
  /** Matches each character that it may not have. */
  readonly unknown: RegExp;
  /** What takes the place of those. */
  readonly nothing: string;
  /** The rest, in words. */
  readonly allowed: string;
}

/** A row with its unknown characters blanked and, but for spaces, reported. */
export function withKnownCharacters({ text, line, column }: Span, alphabet: Alphabet, problems: Problem[]): string {
  return text.replace(alphabet.unknown, (character, x: number) => {
    if (character !== " " && hasRoomFor(problems, "unknown-character")) {
      const message = `${character === "\t" ? "A tab" : JSON.stringify(character)} is not one of ${alphabet.allowed}.`;
      problems.push({ severity: "error", code: "unknown-character", message, line, column: column + x });
    }
    return alphabet.nothing;
  });
}

export function overSizeLimit(line: number): Problem {
  const message = `This level is over the limit of ${MAX_SIDE} by ${MAX_SIDE} squares, so it was left out.`;
  return { severity: "error", code: "level-size", message, line };
}

export const tooLarge = ({ width, height }: Size, line: number): Problem | undefined =>
  width <= MAX_SIDE && height <= MAX_SIDE ? undefined : overSizeLimit(line);

/** Places a problem at its tile among these rows, or else at the level's first line. */
export function locateInRows(problem: Problem, rows: readonly Span[], firstLine: number): Problem {
  const row = problem.tile && rows[problem.tile.y];
  if (!row || !problem.tile) return { ...problem, line: firstLine, column: 1 };
  return { ...problem, line: row.line, column: row.column + problem.tile.x };
}
