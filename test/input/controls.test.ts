import { describe, expect, test } from "vitest";
import { Controls } from "../../src/input/controls.ts";
import { pressedOn } from "../../src/input/gamepad.ts";
import { directionAt } from "../../src/input/touch.ts";

/** `+left` presses, `-left` releases and `.` is a tick of 100 ms. Returns each tick's command. */
function ticksOf(script, options = {}) {
  const controls = Object.assign(new Controls(), options);
  const ticks = [];
  for (const word of script.split(" ")) {
    if (word[0] === "+") controls.press(word.slice(1), word.slice(1));
    else if (word[0] === "-") controls.release(word.slice(1));
    else if (word === "blur") controls.releaseAll();
    else {
      ticks.push(controls.next() ?? "_");
      controls.elapse(100);
    }
  }
  return ticks.join(" ");
}

describe("controls", () => {
  test("of two held directions the later wins, and releasing it returns to the earlier", () => {
    expect(ticksOf("+left . +up . . -up . -left .")).toBe("left up up left _");
  });

  test("a press shorter than a tick still counts, once", () => {
    expect(ticksOf("+left -left . .")).toBe("left _");
  });

  test("a held dig acts once, and a direction held through it carries on", () => {
    expect(ticksOf("+left . +dig . . .")).toBe("left dig left left");
  });

  test("losing focus releases every key", () => {
    expect(ticksOf("+left +dig blur .", { keepMoving: true })).toBe("_");
  });

  test("with a repeat delay, a tap is one step and a hold is many", () => {
    expect(ticksOf("+left . . -left .", { repeatAfterMs: 170 })).toBe("left _ _");
    expect(ticksOf("+left . . . .", { repeatAfterMs: 170 })).toBe("left _ left left");
  });

  test("keep-moving carries on until the same direction or a dig is pressed", () => {
    expect(ticksOf("+left -left . . +up -up . . +up -up .", { keepMoving: true })).toBe("left left up up _");
    expect(ticksOf("+left -left . +dig -dig . .", { keepMoving: true })).toBe("left dig _");
  });
});

test("a thumb near a diagonal keeps the direction that it holds", () => {
  expect([directionAt(1, 1.1), directionAt(1, 1.1, "right"), directionAt(1, 1.5, "right")]).toEqual([
    "down",
    "right",
    "down",
  ]);
});

test("a stick gives its stronger direction, and nothing near its middle", () => {
  expect(pressedOn({ buttons: [{ pressed: true }], axes: [-0.5, 0.9] })).toEqual(["PadA", "PadDown"]);
  expect(pressedOn({ buttons: [], axes: [0.3, -0.3] })).toEqual([]);
});
