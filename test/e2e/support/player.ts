import { readFileSync } from "node:fs";
import { readWins } from "../../../src/formats/built-in.ts";
import { settled } from "./fixtures.ts";

export const recordedWins = (name) => readWins(readFileSync(`levels/${name}.wins.txt`, "utf8"));

/**
 * Lets the test be the display: the app gets frames only from `frames`. Keys and touches stay real, and a script
 * lands on the same ticks however busy the machine is. Call it before the page loads.
 */
export const useSteppedDisplay = (pageOrContext) =>
  pageOrContext.addInitScript(() => {
    const waiting = new Map();
    let nextId = 1;
    let now = 0;
    window.requestAnimationFrame = (callback) => waiting.set(nextId, callback) && nextId++;
    window.cancelAnimationFrame = (id) => void waiting.delete(id);
    Object.assign(window, {
      framesWanted: () => waiting.size,
      async showFrames(count, hertz) {
        for (let frame = 0; frame < count; frame++) {
          now += 1000 / hertz;
          for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
          // Preact renders in a microtask.
          await Promise.resolve();
        }
      },
    });
  });

export const frames = (page, count, hertz = 60) => page.evaluate(`showFrames(${count}, ${hertz})`);

export const KEYS = {
  left: "ArrowLeft",
  right: "ArrowRight",
  up: "ArrowUp",
  down: "ArrowDown",
  "dig-left": "KeyZ",
  "dig-right": "KeyX",
};

export const keyboardOf = (page, keys = KEYS) => ({
  down: (action) => page.keyboard.down(keys[action]),
  up: (action) => page.keyboard.up(keys[action]),
});

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touches on the keypad, one finger for each command held. */
export async function thumbsOf(page) {
  await settled(page);
  const cdp = await page.context().newCDPSession(page);
  const fingers = new Map();
  let nextId = 0;
  const placeOf = (command) => centreOf(page.locator(`[data-command="${command}"]`));
  const send = (type, touchPoints) => cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
  return {
    async down(command) {
      fingers.set(command, { id: nextId++, ...(await placeOf(command)) });
      await send("touchStart", [...fingers.values()]);
    },
    async slide(from, to) {
      fingers.set(to, { ...fingers.get(from), ...(await placeOf(to)) });
      fingers.delete(from);
      await send("touchMove", [...fingers.values()]);
    },
    async up(command) {
      await send("touchEnd", [fingers.get(command)]);
      fingers.delete(command);
    },
  };
}

/** Plays a Gold Runner script, a frame to a tick. The level must have begun, or the script start with a direction. */
export async function playScript(page, hands, script) {
  for (const word of script.trim().split(/\s+/)) {
    const [action, ticks = 1] = word.split(":");
    if (action !== "wait") await hands.down(action);
    await frames(page, Number(ticks));
    if (action !== "wait") await hands.up(action);
  }
}

/** Long enough for the animation that ends a level. */
export const letLevelEnd = (page) => frames(page, 100);
