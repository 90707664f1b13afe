/** A file of something else can have a fault at every character, and no screen should have to list them all. */
import { isError, type Problem } from "./level-format.ts";

export const MAX_FILE_PROBLEMS = 500;
export const MAX_LEVEL_PROBLEMS = 50;
export const MAX_OF_A_KIND = 20;

const UNLISTED: Problem = { severity: "error", code: "more-problems", message: "" };

/** Adds an error to a level's list, which must then be `shortened`. One that will only be counted is never worked out. */
export function addError(problems: Problem[], describe: () => Omit<Problem, "severity">): void {
  problems.push(problems.length > MAX_LEVEL_PROBLEMS ? UNLISTED : { severity: "error", ...describe() });
}

/** The first problems, then one that counts the rest and stands where they begin. */
export function shortened<P extends Problem>(problems: readonly P[], limit: number): readonly P[] {
  const rest = problems.slice(limit);
  if (rest.length <= 1) return problems;
  const severity = rest.some(isError) ? "error" : "warning";
  const message = `${rest.length} more problems from here on are not listed.`;
  return [...problems.slice(0, limit), { ...rest[0], severity, code: "more-problems", message }];
}

/** Shortens each kind by itself, so that a flood of one cannot hide another. The order is kept. */
export function capEachKind<P extends Problem>(problems: readonly P[]): P[] {
  if (problems.length <= MAX_OF_A_KIND) return [...problems];
  const totals = new Map<string, number>();
  for (const { code } of problems) totals.set(code, (totals.get(code) ?? 0) + 1);
  const listed = new Map<string, number>();
  const kept: P[] = [];
  for (const problem of problems) {
    const before = listed.get(problem.code) ?? 0;
    listed.set(problem.code, before + 1);
    if (before >= MAX_OF_A_KIND) continue;
    const more = before === MAX_OF_A_KIND - 1 ? (totals.get(problem.code) ?? 0) - before - 1 : 0;
    kept.push(
      more === 0 ? problem : { ...problem, message: `${problem.message} ${more} more like it are not listed.` },
    );
  }
  return kept;
}
