import { InputError } from "../engine/input-error.ts";
import { formatScript } from "../engine/script.ts";
import type { Obstacle } from "../solver/solver.ts";
import { type Arguments, type Command, Exit, type Io, jsonLine, oneLine } from "./command.ts";
import { chooseGame, chooseLevel, chooseStart, GAME_OPTIONS, loadLevels, problemLine, SEED_OPTION } from "./levels.ts";

const DEFAULT_SECONDS = 10;

const OBSTACLES: Readonly<Record<Obstacle, string>> = {
  "dead-end": "it cannot be won",
  riddle: "a riddle is in the way",
};

/** A line of `--json`. */
interface Result {
  readonly level: number;
  readonly solved: boolean;
  readonly moves: string;
  readonly seconds: number;
  /** Why it was not solved. */
  readonly reason?: string;
}

function chooseSeconds({ options }: Arguments): number {
  const text = options.get("seconds");
  if (text === undefined) return DEFAULT_SECONDS;
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InputError(`--seconds needs a number above 0, such as 10 or 0.5, not "${text}".`);
}

function describe({ level, moves, seconds, reason }: Result, name: string): string {
  const title = name === "" || name === `Level ${level}` ? `Level ${level}` : `Level ${level} (${name})`;
  return oneLine(`${title}, ${seconds.toFixed(2)} s: ${reason ?? `won by ${moves}`}`);
}

async function solve(args: Arguments, io: Io): Promise<number> {
  const cli = chooseGame(args);
  const { game } = cli;
  const kind = args.options.has("coach") ? "coach" : "solver";
  const solver = cli[kind];
  if (!solver) throw new InputError(`The game "${game.id}" has no ${kind}.`);
  const limit = chooseSeconds(args);
  const start = chooseStart(cli, args);
  const file = await loadLevels(cli, args);
  const only = chooseLevel(file, args);
  const indexes = only === undefined ? [...file.entries.keys()] : [only];
  for (const problem of file.problems) io.warn(problemLine(args, problem));

  let solvedCount = 0;
  for (const index of indexes) {
    const { level, problems } = file.entries[index];
    for (const problem of problems) io.warn(problemLine(args, problem));
    let obstacle = cli.format?.whyUnplayable(level);
    const onObstacle = (found: Obstacle): void => {
      obstacle = OBSTACLES[found];
    };
    const began = performance.now();
    const moves = obstacle
      ? undefined
      : solver.solve(level, game.createWorld(level, start), { seconds: limit, onObstacle });
    const result: Result = {
      level: index + 1,
      solved: moves !== undefined,
      moves: formatScript(game, moves ?? []),
      seconds: Math.round(performance.now() - began) / 1000,
      reason: moves ? undefined : (obstacle ?? "no win found"),
    };
    if (moves) solvedCount++;
    if (!(await io.print(args.options.has("json") ? jsonLine(result) : describe(result, level.name)))) break;
  }
  if (indexes.length > 1 && !args.options.has("json"))
    await io.print(`${solvedCount} of ${indexes.length} levels won.`);
  return solvedCount === indexes.length ? Exit.Success : Exit.Failed;
}

export const solveCommand: Command = {
  name: "solve",
  summary: "Searches for a win by the real rules, and prints its move script.",
  takesFile: true,
  options: {
    level: { value: "N", help: "the level to solve, counting from 1 (default: all)" },
    seconds: { value: "S", help: `the time limit for each level (default: ${DEFAULT_SECONDS})` },
    coach: { help: "find a route that a person can copy" },
    json: { help: "print a line of JSON for each level" },
    seed: SEED_OPTION,
    ...GAME_OPTIONS,
  },
  notes: [
    "A coach's route waits at least 12 ticks between a direction and the next key. No guard, unless he is trapped,",
    "comes within 1.25 tiles of the runner along his row or column.",
    'Exits with 1 if a level is left unsolved. "No win found" does not mean that there is none.',
    '"It cannot be won" is proven. A riddle is never guessed.',
  ].join("\n"),
  run: solve,
};
