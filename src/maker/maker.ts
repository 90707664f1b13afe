/** Makes a level to order. */
import { formatScript } from "../engine/script.ts";
import { writeStatingSize } from "../formats/runner/writer.ts";
import { runnerGame } from "../games/runner.ts";
import type { MadeLevel, Order } from "./order.ts";
import { selectLevel } from "./selection.ts";

/** Raised whenever the same order could give another level. */
export const GENERATOR = 1;

/** `onProgress` is given a share from 0 to 1, which never falls. */
export function makeLevel(order: Order, onProgress?: (share: number) => void): MadeLevel {
  const { level, moves } = selectLevel(order, onProgress);
  const { seed, difficulty } = order;
  return {
    generator: GENERATOR,
    seed,
    difficulty,
    text: writeStatingSize(level),
    moves: formatScript(runnerGame, moves),
  };
}
