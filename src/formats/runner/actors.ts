import { GUARD_SYMBOL, RUNNER_SYMBOL, type RunnerLevel } from "../../components/runner.ts";
import { TUNING } from "../../games/runner.ts";
import { asWarning, error, tilesWith } from "../checking.ts";
import type { Problem } from "../level-format.ts";

/** Faults in who is in a level. An error here stops it from being started. */
export function checkActors(level: RunnerLevel): Problem[] {
  const problems: Problem[] = [];
  const starts = tilesWith(level.rows, RUNNER_SYMBOL);
  const guards = tilesWith(level.rows, GUARD_SYMBOL);
  if (starts.length !== 1) {
    const count = starts.length === 0 ? "no start" : `${starts.length} starts`;
    problems.push(error("start-count", `The level has ${count} (&); it needs exactly one.`, starts[1]));
  }
  const { maxGuards, dropsSpareGuards } = TUNING[level.rules];
  if (guards.length > maxGuards) {
    const count = `The level has ${guards.length} guards (0)`;
    problems.push(
      dropsSpareGuards
        ? asWarning(
            error(
              "too-many-guards",
              `${count}; under ${level.rules} rules only the last ${maxGuards} appear.`,
              guards[0],
            ),
          )
        : error("too-many-guards", `${count}; it can have ${maxGuards} at most.`, guards[maxGuards]),
    );
  }
  return problems;
}
