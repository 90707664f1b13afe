import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Brain, RunnerEvent, TILE } from "../../src/components/runner.ts";
import { defaultStart } from "../../src/engine/game.ts";
import { parseScript, playMoves } from "../../src/engine/script.ts";
import { statusOf } from "../../src/engine/world.ts";
import { castOf, runnerGame, worldWith } from "../../src/games/runner.ts";
import { levelFrom, start } from "../support/runner.ts";

/** Changes the blueprints that have a component. */
const changing = (name, change) => (cast) => cast.map((entity) => (name in entity ? change(entity) : entity));
const without = (name) => changing(name, ({ [name]: _, ...others }) => others);
const guardsWith = (components) => changing("Guard", (guard) => ({ ...guard, ...components }));

describe("an actor composed in a new way", () => {
  const GOLD_BETWEEN = "&.....$.0";

  test("a guard who is no carrier walks over gold", () => {
    const usual = start(GOLD_BETWEEN).play("wait:72");
    const emptyHanded = start(GOLD_BETWEEN, { recast: without("Carrier") }).play("wait:72");
    expect([usual.guards, usual.map[0][6]]).toMatchObject([[{ x: 4, carrying: true }], "."]);
    expect([emptyHanded.guards, emptyHanded.map[0][6]]).toMatchObject([[{ x: 4, carrying: false }], "$"]);
  });

  test("a guard who is a collector takes gold for the player", () => {
    const state = start("$&......$.0", { recast: guardsWith({ Collector: {} }) }).play("wait:72");
    expect(state).toMatchObject({ goldLeft: 1, score: 250, guards: [{ carrying: false }] });
  });

  test("a guard who is no hunter stands, but still falls and catches", () => {
    const game = start("...0 &...", { recast: without("Hunter") });
    expect(game.play("wait:100").guards).toMatchObject([{ x: 3, y: 1 }]);
    expect(game.play("right:40").status).toBe("lost");
  });

  test("guards in one level can differ in pace and in brain", () => {
    const recast = (cast) => {
      const last = cast.findLastIndex((entity) => "Guard" in entity);
      const odd = { Gait: { pace: 9, startPace: 9, stride: TILE }, Hunter: { brain: Brain.Scanning } };
      return cast.with(last, { ...cast[last], ...odd });
    };
    // The way round is to the left for both, but one who scans sees no wall.
    const map = "............ H##########H H.0.0...@&.H";
    expect(start(map, { recast }).play("wait:18").guards).toMatchObject([{ x: 1 }, { x: 6 }]);
  });

  test("a runner who is no digger ignores the dig keys", () => {
    const state = start("&... ####", { recast: without("Digger") }).play("dig-right right:27");
    expect([state.player.x, state.map[1].slice(0, 4)]).toEqual([2, "####"]);
  });

  test("a runner with a longer stride finishes it", () => {
    const recast = changing("Runner", (runner) => ({ ...runner, Gait: { ...runner.Gait, stride: TILE } }));
    expect(start("&...", { recast }).play("right wait:60").player.x).toBe(1);
  });
});

describe("the order of spawning", () => {
  const MAP = `
    S.0...$..0..S
    ###H#####H###
    0$.H..&..H.$0
    ####H###H####
    ####H###H####
    .$..H.0.H..$.`;
  const SCRIPT = "dig-left wait:16 dig-right wait:200 dig-left wait:400 right:30 left:60";

  /** Everything that can be seen or heard, tick by tick. */
  function record(cast, level) {
    const world = worldWith(cast, level, defaultStart(runnerGame));
    const observe = runnerGame.observer(world);
    const ticks = [];
    const heard = new Set();
    playMoves(runnerGame, world, parseScript(runnerGame, SCRIPT), () => {
      const events = [...world.events.kind.subarray(0, world.events.count)];
      for (const event of events) heard.add(event);
      ticks.push(JSON.stringify([statusOf(world), observe(), events]));
    });
    return { ticks, heard };
  }

  test.each(["standard", "classic", "1983"])("changes nothing under %s rules", (rules) => {
    const level = levelFrom(MAP, rules);
    const cast = castOf(level);
    const usual = record(cast, level);
    const { GoldStolen, HoleOpened, GuardTrapped } = RunnerEvent;
    expect([...usual.heard]).toEqual(expect.arrayContaining([GoldStolen, HoleOpened, GuardTrapped]));
    const shuffled = fc.shuffledSubarray(cast, { minLength: cast.length });
    fc.assert(
      fc.property(shuffled, (order) => {
        expect(record(order, level).ticks).toEqual(usual.ticks);
      }),
      { numRuns: 8, examples: [[cast.toReversed()]] },
    );
  });
});
