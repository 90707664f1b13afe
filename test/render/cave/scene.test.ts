import fc from "fast-check";
import { expect, test } from "vitest";
import { CaveEvent, MINER_SYMBOL, TILE_SYMBOLS } from "../../../src/components/cave.ts";
import { advance } from "../../../src/engine/game.ts";
import { caveGame } from "../../../src/games/cave.ts";
import { MINER } from "../../../src/render/cave/miner.ts";
import { BORDER, caveScene, legendSprites } from "../../../src/render/cave/scene.ts";
import * as sprites from "../../../src/render/cave/sprites.ts";
import { restingFrame } from "../../../src/render/scene.ts";
import { openCave, play } from "../../support/cave.ts";
import { anyActions, anyCave } from "../../support/cave-arbitraries.ts";

function drawn(draw) {
  const calls = [];
  draw({ opacity: 1, sprite: (art, x, y, mirrored = false) => calls.push({ art, x, y, mirrored }) });
  return calls;
}

const frameOf = (map, before, last, more = {}) => ({
  ...restingFrame(play(map, `${before} ${last}`).world),
  previous: play(map, before).world,
  ...more,
});
const moving = (frame) => drawn((painter) => caveScene.drawMoving(painter, frame));

test("every sprite is a rectangle, in inks that each cave's palette has", () => {
  const all = [sprites, MINER, legendSprites].flatMap(Object.values);
  for (const art of all.flatMap((each) => (Array.isArray(each[0]) ? each : [each]))) {
    expect(new Set(art.map((row) => row.length)).size, art.join("\n")).toBe(1);
    for (const cave of [0, 1, 2, 3]) {
      expect([...new Set(art.join(""))].filter((ink) => ink !== "." && !caveScene.palette(cave)[ink])).toEqual([]);
    }
  }
});

test("four caves have four palettes, which a longer pack goes round", () => {
  expect(new Set([0, 1, 2, 3].map((cave) => caveScene.palette(cave)[4])).size).toBe(4);
  expect(caveScene.palette(5)).toBe(caveScene.palette(1));
});

test("the editor has a sprite for each character of the legend", () => {
  expect(Object.keys(legendSprites).join("")).toBe(TILE_SYMBOLS + MINER_SYMBOL);
});

test("the border is clear in its middle third only", () => {
  const frame = BORDER.map((row) => row.replace(/[^.]/g, "#"));
  const solid = Array(8).fill("#".repeat(24));
  expect(frame).toEqual([...solid, ...Array(8).fill("########........########"), ...solid]);
});

test("the view follows the miner smoothly", () => {
  expect(caveScene.focus(frameOf("&..$", "right", "right", { blend: 0.25 }))).toEqual({ x: 1.25, y: 0 });
});

test("a rock shakes from side to side, but not under reduced motion", () => {
  const rockX = (seconds) => moving(frameOf("&# ..", "", "wait", { seconds }))[0].x;
  expect([1.01, 1.04, 0].map(rockX)).toEqual([17 / 16, 15 / 16, 1]);
});

test("a rock falls smoothly, and keeps its looks", () => {
  const rockAfter = (script) => moving(frameOf("&#. ... ... ... ...", script, "wait", { blend: 0.5 }))[0];
  expect(["wait", "wait:2"].map((script) => rockAfter(script).y)).toEqual([0.5, 1.5]);
  expect(rockAfter("wait:2").art).toBe(rockAfter("wait").art);
});

test("the miner's pose shows what he is doing", () => {
  const miner = (map, script) => moving(frameOf(map, "", script)).at(-1);
  expect(MINER.walking).toContain(miner(".&$", "left").art);
  expect(miner(".&$", "left").mirrored).toBe(true);
  expect(MINER.climbing).toContain(miner("&$ ..", "down").art);
  expect(miner("#$ &.", "wait").art).toBe(MINER.holdingRock);
  expect(miner("&$", "right").art).toBe(MINER.cheering);
  expect(miner("&!$", "right blast").art).toBe(MINER.shocked);
});

test("smoke has five frames", () => {
  expect(caveScene.effects[CaveEvent.Smoke].frames).toHaveLength(5);
});

test("the still layer is never stale, and drawing changes nothing", () => {
  const still = (world) => drawn((painter) => caveScene.drawStill(painter, world));
  fc.assert(
    fc.property(anyCave(), anyActions, (level, actions) => {
      const world = openCave(level);
      for (const action of actions) {
        still(world);
        advance(caveGame, world, action);
      }
      const fresh = openCave(level);
      fresh.bytes.set(world.bytes);
      expect(still(world)).toEqual(still(fresh));
      moving({ ...restingFrame(world), seconds: 1 });
      expect(world.bytes).toEqual(fresh.bytes);
    }),
    { numRuns: 30 },
  );
});
