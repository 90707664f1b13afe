import { expect, test } from "vitest";
import { CHAPTERS } from "../../../src/render/runner/chapters.ts";
import { RETURN_RING } from "../../../src/render/runner/effect-art.ts";
import * as guardArt from "../../../src/render/runner/guard-art.ts";
import { legendSprites } from "../../../src/render/runner/legend.ts";
import { LOGO } from "../../../src/render/runner/logo.ts";
import * as runnerArt from "../../../src/render/runner/runner-art.ts";
import { CHAPTER_NAMES, runnerScene } from "../../../src/render/runner/scene.ts";
import * as tileArt from "../../../src/render/runner/tile-art.ts";
import { paletteFor, THEMES } from "../../../src/render/theme.ts";

function spritesIn(value) {
  if (typeof value !== "object") return [];
  return typeof value[0] === "string" ? [value] : Object.values(value).flatMap(spritesIn);
}

const figures = spritesIn([runnerArt, guardArt, legendSprites]);
const sprites = spritesIn([figures, tileArt, RETURN_RING, LOGO, runnerScene.effects, CHAPTERS.map((c) => c.scenery)]);

test("every sprite is a rectangle", () => {
  expect(sprites.length).toBeGreaterThan(250);
  expect(sprites.filter((art) => art.some((row) => row?.length !== art[0].length))).toEqual([]);
});

test("every figure is one tile", () => {
  expect(new Set(figures.map((art) => `${art[0].length}x${art.length}`))).toEqual(new Set(["16x16"]));
});

test.each(THEMES)("every ink has a colour in every chapter of the %s theme", (theme) => {
  const used = new Set(` ${sprites.flat().join("").replaceAll(".", "")}`);
  for (let level = 0; level < 36; level += 6) {
    const palette = paletteFor(runnerScene, level, theme);
    expect([...used].filter((ink) => !/^#[0-9a-f]{6}$/.test(palette[ink]))).toEqual([]);
  }
});

test("the palette changes every six levels, and goes round again after six chapters", () => {
  const palettes = Array.from({ length: 42 }, (_, level) => runnerScene.palette(level));
  expect(palettes.map((palette) => palettes.indexOf(palette))).toEqual(
    [0, 6, 12, 18, 24, 30, 0].flatMap((first) => Array(6).fill(first)),
  );
  expect(CHAPTER_NAMES).toHaveLength(6);
});

test("the runner, a guard and a guard with gold differ in shape in every pose", () => {
  const shape = (art) => art.join("").replace(/[^.]/g, "#");
  for (const pose of Object.keys(runnerArt.RUNNER)) {
    const cast = [runnerArt.RUNNER, guardArt.GUARD, guardArt.GUARD_WITH_GOLD];
    expect(new Set(cast.map((poses) => shape(poses[pose][0]))).size, pose).toBe(3);
  }
});

test("the legend has a different picture for each level character", () => {
  expect(new Set([..."#@H-S$X&0"].map((symbol) => legendSprites[symbol].join())).size).toBe(9);
});
