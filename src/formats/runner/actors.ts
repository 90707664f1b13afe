import { GUARD_SYMBOL, MAX_GUARDS, RUNNER_SYMBOL, type RunnerLevel } from "../../components/runner.ts";
import { error, tilesWith } from "../checking.ts";
import type { Problem } from "../level-format.ts";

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
