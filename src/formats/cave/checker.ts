import { type CaveLevel, MINER_SYMBOL } from "../../components/cave.ts";
import type { Point } from "../../engine/game.ts";
import { error, tilesWith } from "../checking.ts";
import type { Problem } from "../level-format.ts";
import { firstOfKind } from "../problem-caps.ts";
import { reachWithoutBlasting } from "./reach.ts";

/** The one kind of fault that stops a cave being played. */
export function checkStart(level: CaveLevel): Problem | undefined {
  const starts = tilesWith(level.rows, MINER_SYMBOL);
  if (starts.length > 1) {
    return error("start-count", `The cave has ${starts.length} miners (&); keep only one.`, starts[1]);
  }
  if (starts.length === 0 && level.rows[0][0] === "#") {
    const message = "With no & the miner starts at the top left, which is rock; put an & where he should start.";
    return error("start-in-rock", message, { x: 0, y: 0 });
  }
  return undefined;
}

/** Once any dynamite can be had, every nugget gets the benefit of the doubt. */
function checkSealedGold(level: CaveLevel, gold: readonly Point[]): Problem[] {
  const reached = reachWithoutBlasting(level);
  const isReached = ({ x, y }: Point): boolean => reached[y * level.rows[0].length + x] === 1;
  if (tilesWith(level.rows, "!").some(isReached)) return [];
  const message = "This nugget is sealed off, and the miner cannot get to any dynamite (!).";
  return firstOfKind(
    gold.filter((tile) => !isReached(tile)),
    (tile) => error("unreachable-gold", message, tile),
  );
}

export function checkCave(level: CaveLevel): Problem[] {
  const start = checkStart(level);
  const gold = tilesWith(level.rows, "$");
  const problems = start ? [start] : checkSealedGold(level, gold);
  if (gold.length === 0) problems.push(error("no-gold", "The cave has no gold ($), so it cannot be won."));
  return problems;
}
