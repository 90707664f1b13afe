import { expect } from "./fixtures.ts";

const BUTTONS = "A B X Y L1 R1 L2 R2 Select Start L3 R3 Up Down Left Right".split(" ");

/** A standard gamepad. Call it before the page loads, and `connect` after. */
export async function fakeGamepad(page) {
  await page.addInitScript(() => {
    const pad = { mapping: "standard", buttons: Array.from({ length: 16 }, () => ({ pressed: false })), axes: [0, 0] };
    Object.assign(window, { pad, polls: 0 });
    navigator.getGamepads = () => ++window.polls && [pad];
  });
  const change = async (script) => {
    const before = await page.evaluate(`${script}; polls`);
    await expect.poll(() => page.evaluate("polls"), { intervals: [10] }).toBeGreaterThan(before);
  };
  return {
    change,
    connect: () => page.evaluate(() => dispatchEvent(new Event("gamepadconnected"))),
    async press(names) {
      for (const name of names.split(" ")) {
        for (const pressed of [true, false]) await change(`pad.buttons[${BUTTONS.indexOf(name)}].pressed = ${pressed}`);
      }
    },
  };
}
