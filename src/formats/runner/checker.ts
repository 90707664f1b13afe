import { GUARD_SYMBOL, MAX_GUARDS, RUNNER_SYMBOL, type RunnerLevel, sizeOf } from "../../components/runner.ts";
import { error, tilesWith } from "../checking.ts";
import type { Problem } from "../level-format.ts";
import { firstOfKind } from "../problem-caps.ts";
import { reachGraph } from "./reach.ts";

/** The faults that stop a level from being started. */
export function checkActors(level: RunnerLevel): Problem[] {
  const problems: Problem[] = [];
  const starts = tilesWith(level.rows, RUNNER_SYMBOL);
  const guards = tilesWith(level.rows, GUARD_SYMBOL);
  if (starts.length !== 1) {
    const count = starts.length === 0 ? "no start" : `${starts.length} starts`;
    problems.push(error("start-count", `The level has ${count} (&); it needs exactly one.`, starts[1]));
  }
  if (guards.length > MAX_GUARDS) {
    const message = `The level has ${guards.length} guards (0); it can have ${MAX_GUARDS} at most.`;
    problems.push(error("too-many-guards", message, guards[MAX_GUARDS]));
  }
  return problems;
}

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

/** Faults in a level's design. Guards are ignored, so a level that needs one as a step or a courier fails. */
export function checkLevel(level: RunnerLevel): Problem[] {
  return [...checkActors(level), ...checkPieces(level), ...checkReach(level)];
}
