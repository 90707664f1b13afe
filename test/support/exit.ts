import { parseScript, playMoves } from "../../src/engine/script.ts";
import { STATUS_NAMES, statusOf } from "../../src/engine/world.ts";
import { EXIT_LEVELS, exitGame } from "../../src/games/exit.ts";

export const openGrid = (number, seed = 1) => exitGame.createWorld(EXIT_LEVELS[number - 1], { seed, carry: [] });

/** Plays a script, and gives what the command would print. */
export function run(world, script) {
  playMoves(exitGame, world, parseScript(exitGame, script));
  return { ...exitGame.observer(world)(), status: STATUS_NAMES[statusOf(world)], world };
}

/** Plays a level after moving `grumpy` or `exit` to a given `[x, y]`. The exit is otherwise low on the left. */
export function play(number, places, script = "") {
  const world = openGrid(number);
  const { Position } = world.components;
  for (const [name, [x, y]] of Object.entries({ exit: [0, world.level.size - 1], ...places })) {
    Position.x[world[name]] = x;
    Position.y[world[name]] = y;
  }
  return run(world, script);
}
