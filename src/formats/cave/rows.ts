import { MAX_CAVE_SIZE } from "../../components/cave.ts";
import type { Point } from "../../engine/game.ts";
import type { Problem } from "../level-format.ts";
import { addError } from "../problem-caps.ts";
import { hasDots, KNOWN_MARKS, type Line } from "./blocks.ts";

const INTENTIONS: readonly (readonly [RegExp, string])[] = [
  [/[\t_,·•:\p{Pd}]/u, "an empty cell is a dot (.)"],
  [/[*£€¢gs]/i, "gold is $"],
  [/[@mp]/i, "the miner is &"],
  [/[|¡1dilt]/i, "dynamite is !"],
  [/[=█0orwx]/i, "rock is #"],
];

/** A cave's rows, made clean and all one width. */
export interface Grid {
  readonly rows: string[];
  readonly problems: Problem[];
  /** Where a cell stands in the file. */
  placeOf(tile: Point): { line: number; column: number };
}

function explainUnknown(mark: string): string {
  const code = mark.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  const shown = /[\p{C}\p{M}]/u.test(mark) ? `The invisible character U+${code}` : `"${mark}"`;
  const intention = INTENTIONS.find(([pattern]) => pattern.test(mark))?.[1];
  return `${mark === "\t" ? "A tab" : shown} is not part of a cave; ${intention ?? "use . # $ ! and &"}.`;
}

/** Takes off a shared indent and trailing spaces, unless spaces are how this cave draws its empty cells. */
function trimMargins(lines: readonly Line[]): { indent: number; bodies: string[] } {
  const filled = lines.map(({ text }) => text.trimEnd()).filter((text) => text !== "");
  const margin = filled.length === 0 ? 0 : Math.min(...filled.map((text) => text.search(/\S/)));
  const hasGaps = filled.length < lines.length || filled.some((text) => text.includes(" ", margin));
  if (hasDots(lines) || !hasGaps) {
    return { indent: margin, bodies: lines.map(({ text }) => text.slice(margin).trimEnd()) };
  }
  const excess = Math.max(0, ...filled.map((text) => text.length - MAX_CAVE_SIZE));
  const indent = Math.min(margin, excess);
  const isPadded = lines.every(({ text }) => text.length === lines[0].text.length);
  const width = isPadded ? Math.min(lines[0].text.length - indent, MAX_CAVE_SIZE) : 0;
  return { indent, bodies: lines.map(({ text }) => text.slice(indent).trimEnd().padEnd(width)) };
}

/** The marks of a row's cells. Stops one past the widest cave. */
function marksOf(body: string): string[] {
  const spelt = body
    .slice(0, 2 * (MAX_CAVE_SIZE + 1))
    .replaceAll("…", "...")
    .replaceAll(" ", ".");
  return [...spelt].slice(0, MAX_CAVE_SIZE + 1);
}

/** The column of a row's text, from 1, that holds a cell. */
function columnOf(body: string, x: number): number {
  let column = 0;
  let cells = 0;
  for (const mark of body) {
    column++;
    cells += mark === "…" ? 3 : 1;
    if (cells > x) return column;
  }
  return x + 1;
}

/** Reads up to 32 lines as a cave. Short rows are filled out, and an unknown character is left empty. */
export function readGrid(lines: readonly Line[]): Grid {
  const { indent, bodies } = trimMargins(lines);
  const problems: Problem[] = [];
  const placeOf: Grid["placeOf"] = ({ x, y }) => ({
    line: lines[y].number,
    column: indent + columnOf(bodies[y], x),
  });

  const rows = bodies.map((body, y) => {
    if (body.length <= MAX_CAVE_SIZE && /^[.#$!&]*$/.test(body)) return body;
    const marks = marksOf(body);
    const kept = marks.slice(0, MAX_CAVE_SIZE);
    for (const mark of new Set(kept.filter((mark) => !KNOWN_MARKS.includes(mark)))) {
      addError(problems, () => {
        const tile = { x: kept.indexOf(mark), y };
        return { code: "unknown-character", message: explainUnknown(mark), tile, ...placeOf(tile) };
      });
    }
    if (marks.length > MAX_CAVE_SIZE) {
      const message = `A cave is ${MAX_CAVE_SIZE} cells wide at most, so the end of this row was cut off.`;
      problems.push({ severity: "error", code: "long-row", message, ...placeOf({ x: MAX_CAVE_SIZE, y }) });
    }
    return kept.map((mark) => (KNOWN_MARKS.includes(mark) ? mark : ".")).join("");
  });

  const width = Math.max(1, ...rows.map((row) => row.length));
  return { rows: rows.map((row) => row.padEnd(width, ".")), problems, placeOf };
}
