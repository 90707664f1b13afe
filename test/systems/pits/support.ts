import { defaultStart } from "../../../src/engine/game.ts";
import { parseScript, playMoves } from "../../../src/engine/script.ts";
import { isPlaying } from "../../../src/engine/world.ts";
import { withPrograms } from "../../../src/formats/pits/program.ts";
import { pitsGame } from "../../../src/games/pits.ts";

/** Rows are separated by spaces, and programs are keyed by "x,y" from 1. */
export function level(ground, objects, programs = {}) {
  const sources = Object.entries(programs).map(([place, text]) => {
    const [x, y] = place.split(",").map(Number);
    return { tile: { x: x - 1, y: y - 1 }, text };
  });
  return withPrograms({ name: "Test", ground: ground.split(" "), objects: objects.split(" "), password: "" }, sources);
}

export const createWorld = (map, carry = []) => pitsGame.createWorld(map, { ...defaultStart(pitsGame), carry });

/** Gives the command's JSON after a script, with the world and the kinds of event seen on the way. */
export function play(map, script, carry = []) {
  const world = createWorld(map, carry);
  const observe = pitsGame.observer(world);
  const events = [];
  playMoves(pitsGame, world, parseScript(pitsGame, script), () => {
    observe();
    events.push(...world.events.kind.subarray(0, world.events.count));
  });
  return { ...observe(), world, events, won: !isPlaying(world) };
}

export const RED_GEM = [1];
export const GREEN_GEM = [0, 1];
export const BLUE_GEM = [0, 0, 1];
export const YELLOW_GEM = [0, 0, 0, 1];
export const RED_KEY = [0, 0, 0, 0, 1];
