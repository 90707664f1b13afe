import { DEFAULT_SEED, type Level, type Start } from "../engine/game.ts";
import { InputError } from "../engine/input-error.ts";
import { inspectFile } from "../formats/import-levels.ts";
import type { LevelFile, Problem } from "../formats/level-format.ts";
import { inspectLevels, withLevels } from "../formats/read-levels.ts";
import type { CliGame } from "./cli-game.ts";
import { type Arguments, type Option, oneLine, wholeNumber } from "./command.ts";
import { readLevelBytes } from "./files.ts";
import { GAMES } from "./games.ts";

const GAME_IDS = GAMES.map(({ game }) => game.id);
const RULE_NAMES = GAMES.flatMap(({ format }) => format?.ruleSets?.names ?? []);

/** The options that `chooseGame` and `loadLevels` read. */
export const GAME_OPTIONS: Record<string, Option> = {
  game: { value: "GAME", help: `${GAME_IDS.join(", ")} (default: ${GAME_IDS[0]})` },
  rules: { value: "RULES", help: `${RULE_NAMES.join(", ")}: instead of the file's own choice` },
};

/** The option that `chooseStart` reads. */
export const SEED_OPTION: Option = { value: "N", help: `seed for the random numbers (default: ${DEFAULT_SEED})` };

export function chooseGame({ options }: Arguments): CliGame {
  const id = options.get("game") ?? GAME_IDS[0];
  if (!GAME_IDS.includes(id)) throw new InputError(`"${id}" is not a game; the games are ${GAME_IDS.join(", ")}.`);
  return GAMES[GAME_IDS.indexOf(id)];
}

export function chooseStart({ game }: CliGame, args: Arguments): Start {
  return { seed: wholeNumber(args, "seed", -(2 ** 31), 2 ** 32 - 1) ?? DEFAULT_SEED, carry: game.defaultCarry };
}

/** The index of the level that `--level` names, if it was given. */
export function chooseLevel({ entries }: LevelFile<Level>, args: Arguments): number | undefined {
  const number = wholeNumber(args, "level", 1, entries.length);
  return number === undefined ? undefined : number - 1;
}

export const noLevelFiles = ({ game }: CliGame): InputError =>
  new InputError(`The game "${game.id}" has no level files; it can only be played on its own levels.`);

async function readSource(cli: CliGame, path: string | undefined): Promise<LevelFile<Level>> {
  if (!cli.format) {
    if (path !== undefined) throw noLevelFiles(cli);
    return { entries: cli.levels.map((level) => ({ level, problems: [], locate: (same) => same })), problems: [] };
  }
  if (path === undefined) return inspectLevels(cli.format, cli.builtIn.text);
  return inspectFile(cli.format, path, await readLevelBytes(path));
}

/** The levels of `FILE`, or else the built-in ones, under the rules that `--rules` asks for. There may be none. */
export async function inspectSource(cli: CliGame, args: Arguments): Promise<LevelFile<Level>> {
  const file = await readSource(cli, args.file);
  const rules = args.options.get("rules");
  if (rules === undefined) return file;
  const ruleSets = cli.format?.ruleSets;
  if (!ruleSets) throw new InputError(`The game "${cli.game.id}" has only one set of rules, so leave out --rules.`);
  return { ...file, entries: file.entries.map((entry) => ({ ...entry, level: ruleSets.apply(entry.level, rules) })) };
}

/** Like `inspectSource`, but a file with no level is an error. */
export async function loadLevels(cli: CliGame, args: Arguments): Promise<LevelFile<Level>> {
  return withLevels(await inspectSource(cli, args));
}

/** A problem in the form that editors and terminals make into a link. */
export function problemLine({ file = "built-in" }: Arguments, problem: Problem): string {
  return oneLine(`${file}:${problem.line ?? 1}:${problem.column ?? 1}: ${problem.severity}: ${problem.message}`);
}
