import { readFileSync } from "node:fs";
import opentype from "opentype.js";
import { expect, test } from "vitest";
import { compress } from "wawoff2";
import { buildFont } from "../../tools/font-builder.ts";
import { GLYPHS } from "../../tools/font-glyphs.ts";

const built = buildFont();
const font = opentype.parse(new Uint8Array(built).buffer);

test("the committed font is what the glyphs build", async () => {
  expect(readFileSync(new URL("../../src/ui/pixel.woff2", import.meta.url)).equals(await compress(built))).toBe(true);
});

test("it has all of printable ASCII and the signs that the menus use", () => {
  const ascii = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
  expect([...ascii, ..."←→↑↓…×·’“”–✓★"].filter((character) => font.charToGlyphIndex(character) === 0)).toEqual([]);
});

test("digits are all one width, so that a counter does not shake", () => {
  expect(new Set([..."0123456789"].map((digit) => font.charToGlyph(digit).advanceWidth)).size).toBe(1);
});

test("every glyph is a rectangle, and its outline encloses as much as its pixels", () => {
  for (const [character, art] of GLYPHS) {
    expect(new Set(art.map((row) => row.length)).size, character).toBe(1);
    let area = 0;
    let last = {};
    let first = {};
    for (const command of font.charToGlyph(character).path.commands) {
      const point = command.type === "Z" ? first : command;
      if (command.type === "M") first = command;
      else area += (last.x * point.y - point.x * last.y) / 2;
      last = point;
    }
    expect(area / 100 ** 2, character).toBe(art.join("").replaceAll(".", "").length);
  }
});
