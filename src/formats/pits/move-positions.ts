import { MAX_VALUE } from "../../components/pits-program.ts";
import type { Point } from "../../engine/game.ts";
import { parseStatement, type Size, splitStatements } from "./statement-parser.ts";

/** One position that is off the level must not stop those after it from being found. */
const ANY_SIZE: Size = { width: MAX_VALUE, height: MAX_VALUE };

/** A program with the columns and rows written in it moved as the level's squares are. `move` treats each by itself. */
export function movePositions(text: string, size: Size, move: (tile: Point) => Point): string {
  const limits = { x: size.width, y: size.height };
  let moved = "";
  let copied = 0;
  for (const piece of splitStatements(text)) {
    for (const place of parseStatement(piece, ANY_SIZE).places ?? []) {
      for (const axis of ["x", "y"] as const) {
        const [start, end] = place[axis];
        const number = Number(piece.text.slice(start, end));
        if (Number.isNaN(number) || number > limits[axis]) continue;
        const next = move({ x: 0, y: 0, [axis]: number - 1 })[axis] + 1;
        if (next === number) continue;
        moved += text.slice(copied, piece.offsets[start]) + next;
        copied = piece.offsets[end - 1] + 1;
      }
    }
  }
  return moved + text.slice(copied);
}
