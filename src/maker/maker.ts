/** Makes a level to order: composes maps until one is proven fair, and is as hard as was asked. */
import { formatScript } from "../engine/script.ts";
import { isError } from "../formats/level-format.ts";
import { checkLevel } from "../formats/runner/checker.ts";
import { writeLevels } from "../formats/runner/writer.ts";
import { runnerGame } from "../games/runner.ts";
import { Dice } from "../solver/dice.ts";
import { mix } from "../solver/hash-table.ts";
import { compose } from "./compose.ts";
import { GRADES } from "./grades.ts";
import type { MadeLevel, Order } from "./order.ts";
import { findRoute } from "./route.ts";

/** Raised whenever the same order could give another level. */
export const GENERATOR = 1;

const STATES_PER_DRAFT = 50_000;

/** `onProgress` is given a share from 0 to 1, which never falls. */
export function makeLevel(order: Order, onProgress?: (share: number) => void): MadeLevel {
  const { seed, difficulty, isNarrow = false } = order;
  const dice = new Dice(mix(mix(0, seed), difficulty));
  for (let spent = 0; ; ) {
    const draft = compose(GRADES[difficulty], GRADES[difficulty][isNarrow ? "narrow" : "wide"], dice);
    if (!draft || (difficulty > 1 && !draft.needsDig) || checkLevel(draft.level).some(isError)) continue;
    const { moves, states } = findRoute(draft.level, STATES_PER_DRAFT);
    spent += states;
    onProgress?.(moves ? 1 : spent / (spent + STATES_PER_DRAFT));
    if (!moves) continue;
    const text = writeLevels([draft.level]);
    return { generator: GENERATOR, seed, difficulty, text, moves: formatScript(runnerGame, moves) };
  }
}
