import { expect, test } from "vitest";
import { DamageFinder } from "../../src/render/damage.ts";

const SIZE = { width: 8, height: 6 };
const [BRICK, GOLD] = ["#", "$"].map((ink) => Array(16).fill(ink.repeat(16)));

function damage(before, after) {
  const finder = new DamageFinder();
  const picture = (details) => (painter) => {
    painter.fill(" ", 0, 0, 8, 6);
    details(painter);
  };
  finder.find(SIZE, {}, picture(before));
  const area = finder.find(SIZE, {}, picture(after));
  return area && [area.left, area.top, area.right, area.bottom];
}

const put =
  (art, x, y, mirrored = false, opacity = 1) =>
  (painter) => {
    painter.opacity = opacity;
    painter.sprite(art, x, y, mirrored);
  };
const both = (first, second) => (painter) => [first(painter), second(painter)];
const nothing = () => {};

test("the same picture twice has no damage", () => {
  expect(damage(put(BRICK, 2, 3), put(BRICK, 2, 3))).toBeUndefined();
});

test.each([
  ["is gone", nothing],
  ["is another", put(GOLD, 2, 3)],
  ["is mirrored", put(BRICK, 2, 3, true)],
  ["is fainter", put(BRICK, 2, 3, false, 0.5)],
])("a sprite that %s damages its tile alone", (_, after) => {
  expect(damage(put(BRICK, 2, 3), after)).toEqual([2, 3, 3, 4]);
});

test("the order of drawing counts", () => {
  const [brick, gold] = [put(BRICK, 1, 1), put(GOLD, 1, 1)];
  expect(damage(both(brick, gold), both(gold, brick))).toEqual([1, 1, 2, 2]);
});

test("damage takes in every tile touched, but none off the level", () => {
  expect(damage(nothing, both(put(GOLD, 5.5, -0.5), put(GOLD, -0.5, 2)))).toEqual([0, 0, 7, 3]);
});
