/** What every game's checker needs. */
import type { Point } from "../engine/game.ts";
import type { Problem } from "./level-format.ts";

export function error(code: string, message: string, tile?: Point): Problem {
  return tile ? { severity: "error", code, message, tile } : { severity: "error", code, message };
}

export const asWarning = (problem: Problem): Problem => ({ ...problem, severity: "warning" });

/** The tiles that hold any of the symbols, in reading order. */
export function tilesWith(rows: readonly string[], symbols: string): Point[] {
  const found: Point[] = [];
  const wanted = [...symbols];
  rows.forEach((row, y) => {
    if (!wanted.some((symbol) => row.includes(symbol))) return;
    for (let x = 0; x < row.length; x++) if (symbols.includes(row[x])) found.push({ x, y });
  });
  return found;
}
