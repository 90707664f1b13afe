import { MAX_CAVE_SIZE } from "../../components/cave.ts";
import type { Point } from "../../engine/game.ts";
import type { Problem } from "../level-format.ts";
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

/** Each cell that a row's text stands for, with its column from 1. Stops one past the widest cave. */
function cellsOf(body: string): { mark: string; column: number }[] {
  const marks = [...body.slice(0, 2 * (MAX_CAVE_SIZE + 1))];
  const cells = marks.flatMap((mark, index) => {
    const spelt = mark === "…" ? [..."..."] : [mark === " " ? "." : mark];
    return spelt.map((mark) => ({ mark, column: index + 1 }));
  });
  return cells.slice(0, MAX_CAVE_SIZE + 1);
}

/** Reads up to 32 lines as a cave. Short rows are filled out, and an unknown character is left empty. */
export function readGrid(lines: readonly Line[]): Grid {
  const { indent, bodies } = trimMargins(lines);
  const problems: Problem[] = [];
  const placeOf: Grid["placeOf"] = ({ x, y }) => ({
    line: lines[y].number,
    column: indent + (cellsOf(bodies[y])[x]?.column ?? x + 1),
  });

  const rows = bodies.map((body, y) => {
    if (body.length <= MAX_CAVE_SIZE && /^[.#$!&]*$/.test(body)) return body;
    const marks = cellsOf(body).map(({ mark }) => mark);
    const kept = marks.slice(0, MAX_CAVE_SIZE);
    for (const mark of new Set(kept.filter((mark) => !KNOWN_MARKS.includes(mark)))) {
      const tile = { x: kept.indexOf(mark), y };
      const message = explainUnknown(mark);
      problems.push({ severity: "error", code: "unknown-character", message, tile, ...placeOf(tile) });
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
