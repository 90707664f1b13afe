import { expect, test } from "vitest";
import { GAMES } from "../../src/cli/games.ts";
import { parseScript, playMoves } from "../../src/engine/script.ts";
import { STATUS_NAMES, statusOf, tickOf } from "../../src/engine/world.ts";
import pitsSamples from "./samples/pits-2.json";
import firstSamples from "./samples/rules-1.json";
import secondSamples from "./samples/rules-2.json";

const samples = [...firstSamples, ...secondSamples, ...pitsSamples];

// These runs are never recorded again. If one fails, the rules have changed: raise the game's version and add samples.
test.each(samples)("a $game run of $tick ticks under rules version $rulesVersion ends as it did", (sample) => {
  const { game, format, levels } = GAMES.find((entry) => entry.game.id === sample.game);
  const level = format ? format.read(sample.levelText).entries[0].level : levels[0];
  const world = game.createWorld(level, { seed: sample.seed, carry: game.defaultCarry });
  const observe = game.observer(world);
  playMoves(game, world, parseScript(game, sample.moves), observe);
  expect([tickOf(world), STATUS_NAMES[statusOf(world)]]).toEqual([sample.tick, sample.status]);
  expect(observe()).toMatchObject(sample.end);
});

test.each(GAMES)("the newest samples of $game.id are of its current rules", ({ game }) => {
  expect(samples.findLast((sample) => sample.game === game.id)?.rulesVersion).toBe(game.rulesVersion);
});
