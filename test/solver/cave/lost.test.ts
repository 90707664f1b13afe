import fc from "fast-check";
import { expect, test } from "vitest";
import { caveLossCheck } from "../../../src/solver/cave/lost.ts";
import { openCave, play, rowsOf } from "../../support/cave.ts";
import { anyExploredCave } from "../../support/cave-positions.ts";

const isLost = (map, script) => caveLossCheck({ name: "", rows: rowsOf(map) })(play(map, script).world);

test.each([
  ["the roof has come down between him and the gold", ".#### .#### .#### &$..$ #####", "right left wait:3"],
  ["gold is blown up", "&!$ ..$", "right blast"],
  ["the only stick is wasted", "&! .. .. ## $#", "right blast"],
  ["the floor is thicker than his sticks", "&! .# ## ## ## ## $#", ""],
  ["the dynamite is sealed in with the gold", "&. ## !$", ""],
  ["there is no gold", "&.", ""],
])("a cave is lost when %s", (_, map, script) => {
  expect(isLost(map, script)).toBe(true);
});

test.each([
  ["it is won", "&$", "right"],
  ["a fall will open the way", "..#$ &$$# ##.#", ""],
  ["one stick leads to the next", "& ! # ! # $", ""],
  ["he can step back before the rock falls", "..## ..## $&$$", "right:2"],
])("a cave is not lost when %s", (_, map, script) => {
  expect(isLost(map, script)).toBe(false);
});

test("no position that can be won is called lost, and most of the others are", () => {
  let [lost, noticed] = [0, 0];
  fc.assert(
    fc.property(anyExploredCave, ({ level, positions }) => {
      const world = openCave(level);
      const check = caveLossCheck(level);
      return positions.every(({ bytes, canWin }) => {
        world.bytes.set(bytes);
        const verdict = check(world);
        lost += Number(!canWin);
        noticed += Number(verdict);
        return !(canWin && verdict);
      });
    }),
    { numRuns: 300, seed: 1 },
  );
  expect(noticed).toBeGreaterThan(lost * 0.75);
});
