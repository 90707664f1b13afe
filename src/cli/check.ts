import { isError, type Problem, problemsOf } from "../formats/level-format.ts";
import { provenByWin } from "../formats/proven-by-win.ts";
import { whyNoLevels } from "../formats/read-levels.ts";
import { type Arguments, type Command, Exit, type Io, jsonLine } from "./command.ts";
import { chooseGame, GAME_OPTIONS, inspectSource, noLevelFiles, problemLine } from "./levels.ts";

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A binary file has no lines, so its problems name their level. */
const placed = (problem: Problem, index: number): Problem =>
  problem.line === undefined ? { ...problem, message: `Level ${index + 1}: ${problem.message}` } : problem;

function report(args: Arguments, levelCount: number, problems: readonly Problem[], formatName?: string): string {
  const inOrder = problems.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0) || (a.column ?? 0) - (b.column ?? 0));
  const errors = problems.filter(isError).length;
  const totals = `${counted(errors, "error")}, ${counted(problems.length - errors, "warning")}`;
  const summary = `${counted(levelCount, "level")} checked${formatName ? ` (${formatName})` : ""}: ${totals}.`;
  return [...inOrder.map((problem) => problemLine(args, problem)), summary].join("\n");
}

async function check(args: Arguments, io: Io): Promise<number> {
  const cli = chooseGame(args);
  if (!cli.format) throw noLevelFiles(cli);
  const { format } = cli;
  const file = await inspectSource(cli, args);
  const isProven = provenByWin(cli.game, format, cli.builtIn);
  const levels = file.entries.map((entry) => {
    const found = problemsOf(format, entry);
    const problems = found.some(isError) && isProven(entry.level) ? entry.problems : found;
    return { name: entry.level.name, ...format.describe?.(entry.level), problems };
  });
  const problems = [...file.problems];
  if (levels.length === 0) {
    problems.push({ severity: "error", code: "no-levels", message: whyNoLevels(file.problems), line: 1, column: 1 });
  }
  const all = [...problems, ...levels.flatMap((level, index) => level.problems.map((one) => placed(one, index)))];
  const formatName = file.formatNames?.[0];
  const json = { format: formatName, title: file.title, author: file.author, levels, problems };
  await io.print(args.options.has("json") ? jsonLine(json) : report(args, levels.length, all, formatName));
  return all.some(isError) ? Exit.Failed : Exit.Success;
}

export const checkCommand: Command = {
  name: "check",
  summary: "Checks every level, and prints each problem with its line and column.",
  takesFile: true,
  options: { json: { help: "print the levels and their problems as JSON" }, ...GAME_OPTIONS },
  notes: "Exits with 1 if there is an error. Warnings alone exit with 0.",
  run: check,
};
