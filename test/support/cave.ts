import { Action, advance, defaultStart } from "../../src/engine/game.ts";
import { parseScript, playMoves } from "../../src/engine/script.ts";
import { isPlaying, STATUS_NAMES, statusOf } from "../../src/engine/world.ts";
import { caveGame } from "../../src/games/cave.ts";

/** Rows from a map drawn as text, one to a line or a word. */
export const rowsOf = (map) => map.trim().split(/\s+/);

export const openCave = (level) => caveGame.createWorld(level, defaultStart(caveGame));

/** Plays a script, and gives what the command would print. */
export function run(world, script) {
  playMoves(caveGame, world, parseScript(caveGame, script));
  return { ...caveGame.observer(world)(), status: STATUS_NAMES[statusOf(world)], world };
}

export const play = (map, script = "") => run(openCave({ name: "", rows: rowsOf(map) }), script);

/** Whether a script still wins if the rocks are left to settle after each of its ticks. */
export function winsUnhurried(level, script) {
  const world = openCave(level);
  playMoves(caveGame, world, parseScript(caveGame, script), () => {
    while (isPlaying(world) && world.components.Rock.motion.some(Boolean)) advance(caveGame, world, Action.Wait);
  });
  return run(world, "").status === "won";
}

export const eventsOf = ({ events }, kind) =>
  Array.from({ length: events.count }, (_, at) => at)
    .filter((at) => events.kind[at] === kind)
    .map((at) => [events.x[at], events.y[at]]);
