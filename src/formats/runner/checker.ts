import { GUARD_SYMBOL, type RunnerLevel, sizeOf } from "../../components/runner.ts";
import { asWarning, error, tilesWith } from "../checking.ts";
import type { Problem } from "../level-format.ts";
import { firstOfKind } from "../problem-caps.ts";
import { checkActors } from "./actors.ts";
import { reachGraph } from "./reach.ts";

export { checkActors };

function checkPieces(level: RunnerLevel): Problem[] {
  const problems: Problem[] = [];
  if (tilesWith(level.rows, "$").length === 0) {
    problems.push(error("no-gold", "The level has no gold ($); it needs at least one piece."));
  }
  if (level.rules === "standard" && tilesWith(level.rows, "S").length === 0) {
    problems.push(error("no-hidden-ladder", "The level has no hidden ladder (S); it needs one up to the top row."));
  }
  return problems;
}

function checkReach(level: RunnerLevel): Problem[] {
  const { beforeLadder, afterLadder } = reachGraph(level);
  const { width } = sizeOf(level);
  // With no start, calling everything unreachable would only bury the real fault.
  if (!beforeLadder.reached.includes(1)) return [];
  const sealed = tilesWith(level.rows, "$").filter(({ x, y }) => !beforeLadder.reached[y * width + x]);
  const problems = firstOfKind(sealed, (tile) => {
    const message = `The gold in row ${tile.y + 1}, column ${tile.x + 1} cannot be reached from the start.`;
    return error("unreachable-gold", message, tile);
  });
  if (!afterLadder.reached.subarray(0, width).includes(1)) {
    const message = "The top row cannot be reached; run the hidden ladder (S) up to it from a floor that can be.";
    problems.push(error("unreachable-top", message, tilesWith(level.rows, "S")[0]));
  }
  return problems;
}

/** Reach ignores guards. Levels for the 1983 ones often need a guard as a step or a courier, so there it only warns. */
const mayNeedGuards = ({ rules, rows }: RunnerLevel): boolean =>
  rules === "1983" && rows.some((row) => row.includes(GUARD_SYMBOL));

/** Faults in a level's design. */
export function checkLevel(level: RunnerLevel): Problem[] {
  const reach = checkReach(level);
  return [...checkActors(level), ...checkPieces(level), ...(mayNeedGuards(level) ? reach.map(asWarning) : reach)];
}
