/** A file of something else can have a fault at every character, and no screen should have to list them all. */
import { isError, type Problem } from "./level-format.ts";

export const MAX_FILE_PROBLEMS = 500;
export const MAX_LEVEL_PROBLEMS = 25;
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

/** Describes the first faults of one kind. The last problem counts the rest. */
export function firstOfKind<Fault, P extends Problem>(faults: readonly Fault[], describe: (fault: Fault) => P): P[] {
  const more = faults.length - MAX_OF_A_KIND;
  return faults.slice(0, MAX_OF_A_KIND).map((fault, index) => {
    const problem = describe(fault);
    if (more <= 0 || index < MAX_OF_A_KIND - 1) return problem;
    return { ...problem, message: `${problem.message} ${more} more like it are not listed.` };
  });
}

/** Caps each kind by itself, so that a flood of one cannot hide another. */
export function capEachKind<P extends Problem>(problems: P[]): P[] {
  if (problems.length <= MAX_OF_A_KIND) return problems;
  const kinds = [...new Set(problems.map(({ code }) => code))];
  return kinds.flatMap((kind) =>
    firstOfKind(
      problems.filter(({ code }) => code === kind),
      (problem) => problem,
    ),
  );
}
