import fc from "fast-check";
import { expect, test } from "vitest";
import { movePositions } from "../../../src/formats/pits/move-positions.ts";
import { wrapping } from "../../../src/ui/editor/grid.ts";
import { reshape } from "../../../src/ui/games/pits/editor/layers.ts";
import { rightProgram } from "../../systems/pits/arbitraries.ts";
import { level, play } from "../../systems/pits/support.ts";

const SIZE = { width: 10, height: 4 };
const shifted = (text, x, y) => movePositions(text, SIZE, wrapping(SIZE, { x, y }));

test.each([
  ["on#: appear# 9, 1,1;10,4,50", "on#: appear# 10, 2,1;1,1,50"],
  ["TPORT#R0,R1=2,RY;1,1=2,2", "TPORT#R0,R1=3,RY;2,2=3,3"],
  ["MAP#11,1,1;1,1,1", "MAP#11,2,1;2,2,1"],
  ["TEXT#{MAP#1,1,1}:ADD#RA,1:MAP#*:OOPS:MAP#1,1,1", "TEXT#{MAP#1,1,1}:ADD#RA,1:MAP#*:OOPS:MAP#2,2,1"],
])("a shift right and down makes %s into %s", (before, after) => {
  expect(shifted(before, 1, 1)).toBe(after);
});

test("shifting back gives the same text", () => {
  fc.assert(fc.property(rightProgram, (text) => shifted(shifted(text, 1, -1), -1, 1) === text));
});

test("a drawn change stays with its level in the editor", () => {
  const size = { width: 5, height: 1 };
  const moved = reshape(level(".s..:", "@....", { "2,1": "APPEAR#4,1,1" }), size, wrapping(size, { x: 1, y: 0 }));
  expect(play(moved, "right").objects[0]).toEqual([0, 0, 150, 0, 1]);
});
