import type { Problem } from "../level-format.ts";
import { addError } from "../problem-caps.ts";

const LEGEND = ".#@H-S$X&0";
const CLEAN_ROW = /^[.#@H\-S$X&0]*$/;

/** Other ways to write tiles, which can only mean one thing. */
const SPELLINGS: Readonly<Record<string, string>> = { " ": ".", h: "H", s: "S", x: "X", "…": "..." };

const INTENTIONS: readonly (readonly [RegExp, string])[] = [
  [/\t/, "use a dot for each empty tile"],
  [/[\p{Pd}−─~]/u, "use a plain hyphen (-) for each tile of rope"],
  [/[OoОоΟο]/, "a guard is the digit zero (0)"],
  [/[GgEe]/, "a guard is the digit zero (0) and gold is $"],
  [/[PpRr]/, "the start is &"],
  [/[|IlLНΗ]/, "a ladder is H"],
  [/[*£€¢]/, "gold is $"],
  [/[=BbWw█]/, "brick is # and solid wall is @"],
  [/[_,·•:]/, "an empty tile is a dot (.)"],
];

/** The tiles that a character stands for; undefined if it is unknown. */
export function tilesFor(character: string): string | undefined {
  return LEGEND.includes(character) ? character : SPELLINGS[character];
}

function nameOf(character: string): string {
  if (character === "\t") return "A tab";
  if (/\p{Pd}/u.test(character)) return `The long dash "${character}"`;
  if (/[A-Za-z]/.test(character)) return `The letter "${character}"`;
  const code = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
  if (/[\p{C}\p{M}]/u.test(character)) return `The invisible character ${code}`;
  return `The character "${character}"${character > "~" ? ` (${code})` : ""}`;
}

function explainUnknown(character: string): string {
  const intention = INTENTIONS.find(([pattern]) => pattern.test(character))?.[1];
  return `${nameOf(character)} is not a tile; ${intention ?? `the tiles are ${[...LEGEND].join(" ")}`}.`;
}

/** How far all of a level's rows are indented: the blank margin that they share, if they are too wide with it. */
export function indentOf(rows: readonly string[], width: number): number {
  const filled = rows.map((row) => row.replaceAll("…", "...").trimEnd()).filter((row) => row !== "");
  const margin = Math.min(...filled.map((row) => row.search(/\S/)));
  const excess = Math.max(...filled.map((row) => row.length)) - width;
  return Math.max(0, Math.min(margin, excess));
}

/** The column of the file, from 1, that holds a tile of this row. */
export function columnInFile(text: string, indent: number, x: number): number {
  let column = indent;
  let tiles = 0;
  for (const character of text.slice(indent)) {
    column++;
    tiles += tilesFor(character)?.length ?? 1;
    if (tiles > x) break;
  }
  return column;
}

/** What all the rows of a level are read by. */
export interface RowShape {
  readonly indent: number;
  readonly width: number;
  /** Ends the warning about a row that is too wide. */
  readonly advice: string;
}

/** Reads row `y` of a level at exactly its width, adding its faults to `problems`. An unknown character is left empty. */
export function readRow(text: string, shape: RowShape, line: number, y: number, problems: Problem[]): string {
  const { indent, width, advice } = shape;
  const body = text.slice(indent);
  if (body.length === width && CLEAN_ROW.test(body)) return body;
  let row = "";
  let column = indent;
  let previous = "";
  for (const character of body) {
    const tiles = tilesFor(character);
    column++;
    if (row.length < width) {
      if (tiles === undefined && character !== previous) {
        addError(problems, () => ({
          code: "unknown-character",
          message: explainUnknown(character),
          line,
          column,
          tile: { x: row.length, y },
        }));
      }
      row += tiles ?? ".";
      previous = character;
    } else if (!/[\s.…]/.test(character)) {
      const message = `This row is over ${width} tiles wide, so its end was cut off.${advice}`;
      problems.push({ severity: "warning", code: "long-row", message, line, column });
      break;
    }
  }
  return row.slice(0, width).padEnd(width, ".");
}
