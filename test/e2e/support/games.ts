import AxeBuilder from "@axe-core/playwright";
import { button, expect, plantRecords, readyOffline } from "./fixtures.ts";
import { frames } from "./player.ts";

export const bar = (page) => page.locator(".bar");

export const dialog = (page, name) => page.getByRole("dialog", { name, exact: true });

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

/** Makes these level texts the pack being played, and opens the game's title screen. */
export async function openWithLevels(page, game, ...texts) {
  await page.goto(`#/${game}`);
  const levels = texts.map((text, index) => ({ id: `${index}`, text }));
  await plantRecords(page, {
    [`pack/${game}/own`]: { version: 1, data: { name: "Own", levels } },
    "settings/app": { version: 1, data: { packs: { [game]: "own" } } },
  });
}

export async function goOffline(page, server) {
  await readyOffline(page);
  server.stop();
  await page.reload();
}

export async function startPlaying(page) {
  await button(page, "Play").click();
  await page.locator("main.play").waitFor();
  await frames(page, 2);
}

/** Plays a script with a separate press for each tick, for a game that moves a square at a time. */
export async function tapScript(page, hands, script, ticksPerSecond) {
  for (const word of script.split(" ")) {
    const [action, ticks = 1] = word.split(":");
    for (let tick = 0; tick < Number(ticks); tick++) {
      await hands.down(action);
      await hands.up(action);
      await frames(page, 2, 2 * ticksPerSecond);
    }
  }
}

/** Lets time pass on a stepped display. */
export const pass = (page, seconds) => frames(page, seconds * 20, 20);

/** A real touch from one point to another. `midway` runs before the finger lifts. */
export async function dragFinger(page, from, to, midway = async () => {}) {
  const cdp = await page.context().newCDPSession(page);
  const send = (type, touchPoints) => cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", [from]);
  await send("touchMove", [to]);
  await midway();
  await send("touchEnd", []);
}
