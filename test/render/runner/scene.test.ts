import fc from "fast-check";
import { expect, test } from "vitest";
import { advance } from "../../../src/engine/game.ts";
import { runnerGame } from "../../../src/games/runner.ts";
import { paintWorld } from "../../../src/render/bitmap.ts";
import { GUARD, GUARD_OMEN, GUARD_WITH_GOLD } from "../../../src/render/runner/guard-art.ts";
import { CHEERING, DIGGING, DYING, RUNNER } from "../../../src/render/runner/runner-art.ts";
import { runnerScene } from "../../../src/render/runner/scene.ts";
import { CRUMBLING, LADDER, LADDER_GROWING, REGROWING } from "../../../src/render/runner/tile-art.ts";
import { restingFrame } from "../../../src/render/scene.ts";
import { start } from "../../support/runner.ts";

const palette = runnerScene.palette(0);

function record(draw, subject) {
  const drawn = [];
  const painter = {
    opacity: 1,
    palette,
    sprite: (art, x, y, mirrored) => drawn.push({ art, x, y, mirrored, opacity: painter.opacity }),
    fill() {},
  };
  draw(painter, subject);
  expect(painter.opacity).toBe(1);
  return drawn;
}

const moving = (world, more = {}) => record(runnerScene.drawMoving, { ...restingFrame(world), ...more });
const among = (frames, drawn) => drawn.filter(({ art }) => frames.includes(art));
const pixels = (map) => Buffer.from(paintWorld(runnerScene, start(map).world, palette).data);

test("a false brick looks exactly like a brick, and a hidden ladder like nothing", () => {
  const plain = pixels("&... #### .#.. ....");
  expect(pixels("&.S. #XX# .XS. .S..").equals(plain)).toBe(true);
  expect(pixels("&... ##@# .#.. ....").equals(plain)).toBe(false);
});

test.each([
  ["stands", "&... ####", "wait:5", RUNNER.stand],
  ["runs", "&... ####", "right:9", RUNNER.run],
  ["runs past a ladder's foot", "&H.. ####", "right:15", RUNNER.run],
  ["climbs", ".H &H ##", "right:15 up:5", RUNNER.climb],
  ["hangs", "&--- #...", "right:20", RUNNER.hang],
  ["falls", "& . . #", "wait:9", RUNNER.fall],
  ["digs", "&. ##", "dig-right wait:5", DIGGING],
  ["struggles in a hole", "&.. ###", "dig-right wait:16 right:14 wait:30", RUNNER.struggle],
  ["holds the rim", "&.. ###", "dig-right wait:16 right:14 wait:30 up:30", RUNNER.rim],
  ["dies", "&.0 ###", "wait:60", DYING],
  ["cheers", "..S &$S ###", "right:27 up:30", CHEERING],
])("the runner %s", (_, map, script, frames) => {
  const { world, play } = start(map);
  play(script);
  expect(among(frames, moving(world))).toHaveLength(1);
});

test("a dug brick crumbles, and is seen growing back only at the end", () => {
  const { world, play } = start("&. ##");
  play("dig-right wait:7");
  expect(among(CRUMBLING, moving(world))).toMatchObject([{ x: 1, y: 1 }]);
  play("wait:260");
  expect(among([...CRUMBLING, ...REGROWING], moving(world))).toEqual([]);
  play("wait:35");
  expect(among(REGROWING, moving(world))).toMatchObject([{ x: 1, y: 1 }]);
});

test("the hidden ladder grows from its foot", () => {
  const { world, play, state } = start("..S ..S &$S ###");
  while (state().goldLeft > 0) play("right");
  expect(among([LADDER, ...LADDER_GROWING], moving(world))).toMatchObject([{ x: 2, y: 2 }]);
  play("wait:9");
  expect(among([LADDER], moving(world))).toHaveLength(3);
});

test("a guard who takes gold is drawn with it", () => {
  const { world, until } = start("&.....$0 ########");
  until(({ guards }) => guards[0].carrying);
  expect(among(GUARD_WITH_GOLD.run, moving(world))).toMatchObject([{ mirrored: true }]);
});

test("a warning shows where a buried guard will return", () => {
  const { world, play, until } = start("...... &....0 ######");
  play("dig-right");
  until(({ guards }) => guards.length === 0);
  play("wait:5");
  const [{ x, y }] = among([GUARD_OMEN], moving(world));
  expect(until(({ guards }) => guards.length === 1).guards).toMatchObject([{ x, y }]);
});

test("movement is blended between ticks, but a jump across the level is not", () => {
  const [before, after] = ["right:10", "right:11"].map((script) => {
    const game = start("&....... ########");
    return { world: game.world, x: game.play(script).player.x };
  });
  const [runner] = among(RUNNER.run, moving(after.world, { previous: before.world, blend: 0.5 }));
  expect(runner.x).toBeCloseTo((before.x + after.x) / 2);
  const drawn = moving(start("&......0 ########").world, { previous: start("&.0..... ########").world, blend: 0.5 });
  expect(among(GUARD.stand, drawn)).toMatchObject([{ x: 7 }]);
});

test("a ghost is the runner alone, seen through, on a shadow that keeps gold from swallowing him", () => {
  const drawn = record(runnerScene.drawGhost, restingFrame(start("&.$0 ####").world));
  expect(drawn).toMatchObject([
    { art: RUNNER.stand[0].map((row) => row.replace(/[^.]/g, " ")), opacity: 0.85 },
    { art: RUNNER.stand[0], opacity: 0.45 },
  ]);
});

test("in any play, drawing never writes the buffer, and the still layer changes only with its stamp", () => {
  const moves = fc.array(fc.tuple(fc.integer({ min: 0, max: 6 }), fc.integer({ min: 1, max: 40 })), { minLength: 10 });
  const property = fc.property(moves, (script) => {
    const { world } = start("S.......0. S---H##X#H S$.&H..$.H ####H##### @@@@@@@@@@");
    const stills = new Map();
    for (const [action, ticks] of script) {
      for (let tick = 0; tick < ticks; tick++) advance(runnerGame, world, action);
      const before = world.bytes.slice();
      const frame = { ...restingFrame(world), seconds: ticks / 7, secondsSinceEnd: ticks / 30 };
      const drawn = [...record(runnerScene.drawMoving, frame), ...record(runnerScene.drawGhost, frame)];
      expect(drawn.every(({ art, x, y }) => art && Number.isFinite(x + y))).toBe(true);
      const still = JSON.stringify(record(runnerScene.drawStill, world));
      const stamp = runnerScene.stillStamp(world);
      expect(still === (stills.get(stamp) ?? still)).toBe(true);
      stills.set(stamp, still);
      expect(Buffer.compare(world.bytes, before)).toBe(0);
    }
  });
  fc.assert(property, { numRuns: 25 });
});

test("the bricks that a dig would take are marked, and a false one looks no different", () => {
  const marked = (map) => record(runnerScene.drawAids, restingFrame(start(map).world)).map(({ x, y }) => [x, y]);
  expect(marked(".&.$ ####")).toEqual([
    [0, 1],
    [2, 1],
  ]);
  expect(marked(".&.$ X##@")).toEqual(marked(".&.$ ####"));
  expect(marked(".&$ @##")).toEqual([]);
});

test("a guard just out of view is marked at the edge, and one in view or far off is not", () => {
  const frame = restingFrame(start("&$.0....0..........0 ####################").world);
  const view = { left: 0, top: 0, right: 6, bottom: 2 };
  const drawn = record((painter, shown) => runnerScene.drawEdges(painter, shown, view), frame);
  expect(drawn).toMatchObject([{ x: 5, y: 0 }]);
});
