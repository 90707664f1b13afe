import { defaultStart, type Game, type Level } from "../engine/game.ts";
import { parseScript, playMoves } from "../engine/script.ts";
import { Status, statusOf } from "../engine/world.ts";
import type { BuiltIn } from "./built-in.ts";
import type { LevelFormat } from "./level-format.ts";

/** Makes a test of whether a level is a built-in one whose recorded win still wins, which outranks the checker. */
export function provenByWin<L extends Level>(
  game: Game<L>,
  format: LevelFormat<L>,
  builtIn: BuiltIn,
): (level: L) => boolean {
  const identities = format.read(builtIn.text).entries.map(({ level }) => format.identity(level));
  return (level) => {
    const win = builtIn.wins[identities.indexOf(format.identity(level))];
    if (!win) return false;
    const world = game.createWorld(level, defaultStart(game));
    playMoves(game, world, parseScript(game, win.moves));
    return statusOf(world) === Status.Won;
  };
}
