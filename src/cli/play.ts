import { advance } from "../engine/game.ts";
import { InputError } from "../engine/input-error.ts";
import { parseScript } from "../engine/script.ts";
import { isPlaying, STATUS_NAMES, statusOf, tickOf } from "../engine/world.ts";
import { type Arguments, type Command, Exit, type Io, jsonLine } from "./command.ts";
import { writeBytes } from "./files.ts";
import { GAMES } from "./games.ts";
import { chooseGame, chooseLevel, chooseStart, GAME_OPTIONS, loadLevels, problemLine, SEED_OPTION } from "./levels.ts";
import { screenshot } from "./screenshot.ts";

async function play(args: Arguments, io: Io): Promise<number> {
  const cli = chooseGame(args);
  const { game } = cli;
  const moves = parseScript(game, args.options.get("moves") ?? "");
  const start = chooseStart(cli, args);
  const file = await loadLevels(cli, args);
  const index = chooseLevel(file, args) ?? 0;
  const { level, problems } = file.entries[index];
  const obstacle = cli.format?.whyUnplayable(level);
  if (obstacle) throw new InputError(`Level ${index + 1} cannot be played: ${obstacle}`);
  // What was skipped or misread changes which level this is, or what is in it.
  const faults = cli.faultsIn?.(file.entries[index]) ?? [];
  for (const problem of [...file.problems, ...problems, ...faults]) io.warn(problemLine(args, problem));

  const world = game.createWorld(level, start);
  const watcher = cli.watch?.(world);
  const fields = watcher?.fields ?? game.observer(world);
  const state = (): string => jsonLine({ tick: tickOf(world), status: STATUS_NAMES[statusOf(world)], ...fields() });
  const picture = args.options.get("screenshot");
  const traces = args.options.has("trace");
  for (const { action, ticks, reply } of moves) {
    for (let tick = 0; tick < ticks && isPlaying(world); tick++) {
      advance(game, world, action, reply);
      watcher?.afterTick();
      const readerLeft = traces && !(await io.print(state()));
      if (readerLeft && picture === undefined) return Exit.Success;
    }
  }
  if (picture !== undefined) await writeBytes(picture, screenshot(cli.scene, world, index));
  if (!traces) await io.print(state());
  return Exit.Success;
}

export const playCommand: Command = {
  name: "play",
  summary: "Plays a move script, and prints the final state as one line of JSON.",
  takesFile: true,
  options: {
    moves: { value: "SCRIPT", required: true, help: 'actions and their ticks, as in "right:48 dig-right wait:30"' },
    level: { value: "N", help: "the level to play, counting from 1 (default: 1)" },
    seed: SEED_OPTION,
    trace: { help: "print the state after every tick" },
    screenshot: { value: "OUT.png", help: "draw the final state" },
    ...GAME_OPTIONS,
  },
  notes: ["Actions:", ...GAMES.map(({ game }) => `  ${game.id}: ${game.actions.join(" ")}`)].join("\n"),
  run: play,
};
