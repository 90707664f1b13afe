import { expect, test } from "vitest";
import { Bitmap, paintWorld } from "../../../src/render/bitmap.ts";
import { exitScene } from "../../../src/render/exit/scene.ts";
import * as art from "../../../src/render/exit/sprites.ts";
import { restingFrame } from "../../../src/render/scene.ts";
import { play } from "../../support/exit.ts";

const palette = exitScene.palette(0);
const picture = ({ world }) => paintWorld(exitScene, world, palette);
const samePixels = (a, b) => Buffer.from(a.data).equals(Buffer.from(b.data));
const colourAt = ({ data, width }, x, y) => [...data.subarray((y * width + x) * 4).subarray(0, 3)];
const middleOf = (bitmap, x, y) => colourAt(bitmap, 16 + x * 16, 16 + y * 16);

test("the exit looks like every other square, before, while and after Grumpy crosses it", () => {
  for (const script of ["", "wait:3", "wait:6", "right:2 wait:7"]) {
    const [crossed, elsewhere] = [
      [4, 4],
      [0, 5],
    ].map((exit) => picture(play(5, { exit }, script)));
    expect(samePixels(crossed, elsewhere), script).toBe(true);
  }
});

test("the exit is shown when the level ends", () => {
  const lost = picture(play(5, { exit: [4, 2] }, "wait:15"));
  expect(middleOf(lost, 4, 2)).not.toEqual(middleOf(lost, 3, 2));
  const won = (exit) => picture(play(4, { exit }, "right"));
  expect(colourAt(won([1, 0]), 24, 19)).not.toEqual(colourAt(won([5, 0]), 24, 19));
});

test("the ground is sky blue, squares bright red, and visited ones dark red", () => {
  const bitmap = picture(play(5, {}, "right"));
  expect(colourAt(bitmap, 2, 2)).toEqual([58, 160, 255]);
  expect(middleOf(bitmap, 3, 0)).toEqual([245, 34, 42]);
  expect(middleOf(bitmap, 0, 0)).toEqual([128, 12, 24]);
});

test("only the last win has a border, which flashes as the clock runs", () => {
  const corner = (number, seconds) => {
    const bitmap = new Bitmap(4, 4, palette);
    exitScene.drawMoving(bitmap, { ...restingFrame(play(number, { exit: [1, 0] }, "right").world), seconds });
    return colourAt(bitmap, 0, 0)[0];
  };
  expect([0, 0.4, 0.7].map((seconds) => corner(5, seconds))).toEqual([245, 128, 245]);
  expect(corner(4, 0)).toBe(0);
});

test("Red and Grumpy glide between squares", () => {
  const places = [];
  const frame = { ...restingFrame(play(5, {}, "wait:2 right").world), previous: play(5, {}, "wait:2").world };
  exitScene.drawMoving({ sprite: (_, x) => places.push(x) }, { ...frame, blend: 0.5 });
  expect(places).toEqual([1, 5 - 1 / 16]);
});

test("each closed square changes the still layer's stamp", () => {
  const stamps = ["", "right", "right:2", "right down:2"].map((script) =>
    exitScene.stillStamp(play(1, {}, script).world),
  );
  expect(new Set(stamps).size).toBe(4);
});

test("every sprite is a tile wide, in the palette's inks", () => {
  const row = new RegExp(`^[.${Object.keys(palette).join("")}]{16}$`);
  for (const line of Object.values(art).filter(Array.isArray).flat()) expect(line).toMatch(row);
});
