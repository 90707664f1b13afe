import fc from "fast-check";
import { expect, test } from "vitest";
import { frames } from "../../src/render/scene.ts";
import { pack, unpack } from "../../tools/build/packed-art.ts";

const exactly = (length, item) => fc.array(item, { minLength: length, maxLength: length });
const side = fc.integer({ min: 1, max: 5 });
const sheet = fc.tuple(side, side, side).chain(([width, height, count]) => {
  const row = exactly(width, fc.constantFrom(...".#aK$'")).map((inks) => inks.join(""));
  return exactly(height, exactly(count, row)).map((lines) => lines.map((line) => `  ${line.join("  ")}\n`).join(""));
});

test("packed art unpacks to the same frames", () => {
  fc.assert(
    fc.property(sheet, (art) => {
      const { pixels, width, height } = pack(art);
      expect(frames(unpack(pixels, width, height))).toEqual(frames(art));
    }),
  );
});

test("art whose frames differ in size is left as it is", () => {
  expect(pack("## ###\n## ###")).toBeUndefined();
  expect(pack("## ##\n##")).toBeUndefined();
});
