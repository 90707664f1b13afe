/** A level of nothing but walls, barrels and plates is a Sokoban board, and is won as one. */
import type { PitsLevel } from "../../components/pits.ts";
import type { Point } from "../../engine/game.ts";

export const isSokoban = ({ ground, objects, programs }: PitsLevel): boolean =>
  programs.length === 0 && /^[.:o]*$/.test(ground.join("")) && /^[.#I$@]*$/.test(objects.join(""));

/** Marks the squares, in reading order, that could be reached from those that match `starts` if only `#` were in the way. */
export function withinWalls(squares: string, width: number, starts: RegExp): Uint8Array {
  const reached = new Uint8Array(squares.length);
  const waiting: number[] = [];
  const reach = (at: number): void => {
    if (at < 0 || at >= squares.length || reached[at] === 1 || squares[at] === "#") return;
    reached[at] = 1;
    waiting.push(at);
  };
  for (const { index } of squares.matchAll(starts)) reach(index);
  for (let at = waiting.pop(); at !== undefined; at = waiting.pop()) {
    if (at % width > 0) reach(at - 1);
    if ((at + 1) % width > 0) reach(at + 1);
    reach(at - width);
    reach(at + width);
  }
  return reached;
}

export interface Goal {
  /** Bare plates that are walled off from the player, and so need no barrel. */
  readonly decoration: readonly Point[];
  /** Every other plate has its barrel already, so the task is to push one off and get them all back. */
  readonly startsSolved: boolean;
}

export function goalOf(level: PitsLevel): Goal {
  if (!isSokoban(level)) return { decoration: [], startsSolved: false };
  const [objects, width] = [level.objects.join(""), level.objects[0].length];
  const inside = withinWalls(objects, width, /@/g);
  const plates = Array.from(level.ground.join("").matchAll(/o/g), ({ index }) => index);
  const bare = plates.filter((at) => objects[at] !== "$");
  // If all are walled off, the level is unfinished, or counts on a green gem from the one before.
  const sealed = plates.some((at) => inside[at]) ? bare.filter((at) => !inside[at] && objects[at] === ".") : [];
  return {
    decoration: sealed.map((at) => ({ x: at % width, y: Math.floor(at / width) })),
    startsSolved: plates.length > 0 && sealed.length === bare.length,
  };
}
