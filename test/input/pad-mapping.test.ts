import { expect, test } from "vitest";
import { buttonsDown } from "../../src/input/pad-mapping.ts";

const rawPad = (buttonCount, down, axes) =>
  buttonsDown({
    mapping: "",
    buttons: Array.from({ length: buttonCount }, (_, index) => ({ pressed: down.includes(index) })),
    axes,
  });

test("an Xbox pad on Linux has its own Start, and its directions on the last axes", () => {
  expect(rawPad(11, [0, 7], [0, 0, -1, 0, 0, -1, 1, -1])).toEqual(["PadA", "PadStart", "PadRight", "PadUp"]);
});

test("a generic pad's later buttons are not directions, nor are its resting triggers", () => {
  expect(rawPad(14, [9, 12], [0, 0, 0, 0, -1, -1])).toEqual(["PadStart", "Pad13"]);
});

test.each([
  [-1, ["PadUp"]],
  [-0.42857, ["PadRight"]],
  [0.42857, ["PadDown", "PadLeft"]],
  [1.28571, []],
  [0, []],
])("a hat at %d is %j", (hat, codes) => {
  expect(rawPad(12, [], [...Array(9).fill(0), hat])).toEqual(codes);
});
