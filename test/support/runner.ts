import { advance, defaultStart } from "../../src/engine/game.ts";
import { parseScript, playMoves } from "../../src/engine/script.ts";
import { STATUS_NAMES, statusOf, tickOf } from "../../src/engine/world.ts";
import { castOf, runnerGame, worldWith } from "../../src/games/runner.ts";

/** A small map in the top left corner of a level that is otherwise solid wall. */
export function levelFrom(map, rules = "standard") {
  const drawn = map.trim().split(/\s+/);
  return { name: "Test", rules, rows: Array.from({ length: 16 }, (_, y) => (drawn[y] ?? "").padEnd(28, "@")) };
}

/** Starts a map. Unless it has gold of its own, a piece is walled up out of sight, so that the level goes on. */
export function start(map, { rules = "standard", seed = 1, recast = (cast) => cast } = {}) {
  const level = levelFrom(map, rules);
  if (!map.includes("$")) level.rows[15] = `${level.rows[15].slice(0, 27)}$`;
  const world = worldWith(recast(castOf(level)), level, { ...defaultStart(runnerGame), seed });
  const observe = runnerGame.observer(world);
  const state = () => ({ tick: tickOf(world), status: STATUS_NAMES[statusOf(world)], ...observe() });
  const trace = (script) => {
    const states = [];
    playMoves(runnerGame, world, parseScript(runnerGame, script), () => states.push(state()));
    return states;
  };
  return {
    world,
    state,
    trace,
    play(script) {
      playMoves(runnerGame, world, parseScript(runnerGame, script));
      return state();
    },
    /** Waits for the first tick on which something holds. */
    until(holds, limit = 2000) {
      for (let tick = 0; tick < limit; tick++) {
        advance(runnerGame, world, 0);
        if (holds(state())) return state();
      }
      throw new Error(`Not reached: ${holds}\n${JSON.stringify(state())}`);
    },
  };
}

export const play = (map, script, options = {}) => start(map, options).play(script);
export const CLASSIC = { rules: "classic" };

/** The script that takes the runner a whole number of tiles from a standstill. */
export const go = (direction, tiles) => `${direction}:${tiles * 12 + 3}`;
