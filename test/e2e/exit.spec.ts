import { positionOf } from "../../src/components/exit.ts";
import { EXIT_LEVELS, exitGame } from "../../src/games/exit.ts";
import { button, expect, PHONE, test } from "./support/fixtures.ts";
import {
  bar,
  dialog,
  dragFinger,
  expectAccessible,
  goOffline,
  pass,
  startPlaying,
  tapScript,
} from "./support/games.ts";
import { keyboardOf, thumbsOf, useSteppedDisplay } from "./support/player.ts";

const TO_THE_EXIT = "right:2 down";

/** A seed that puts a level's exit at the end of `TO_THE_EXIT`. */
function seedFor(number) {
  for (let seed = 1; ; seed++) {
    const world = exitGame.createWorld(EXIT_LEVELS[number - 1], { seed, carry: [] });
    const { x, y } = positionOf(world, world.exit);
    if (x === 2 && y === 1) return seed;
  }
}

/** Fixes the luck of the attempts to come, given their levels. Each must draw a seed of its own to be won. */
const dealSeeds = (page, numbers) =>
  page.evaluate((seeds) => {
    const random = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = (array) => (array instanceof Int32Array ? array.fill(seeds.shift()) : random(array));
  }, numbers.map(seedFor));

const play = (page, hands, script) => tapScript(page, hands, script, exitGame.ticksPerSecond);
const phaseOf = (page) => page.locator("main.play");

test.beforeEach(async ({ page, server }) => {
  await useSteppedDisplay(page);
  await page.goto("#/exit");
  await goOffline(page, server);
  await button(page, "Play").waitFor();
});

test("all five levels are won offline by keys, and the win is kept", async ({ page }) => {
  await dealSeeds(page, [1, 2, 3, 4, 5]);
  await startPlaying(page);
  for (const { number } of EXIT_LEVELS) {
    await expect(bar(page)).toContainText(`LEVEL ${number}/5`);
    await play(page, keyboardOf(page), TO_THE_EXIT);
    await pass(page, 3);
  }
  await expect(dialog(page, "You win!")).toContainText("Red is free");
  await expectAccessible(page);
  await button(page, "Title screen").click();
  await expect(bar(page)).toContainText("WON 5/5");
  await expectAccessible(page);
});

test("Grumpy waits for the first key, and the aid tells warmer from colder", async ({ page }) => {
  await page.getByRole("link", { name: "Settings" }).click();
  await page.getByRole("switch", { name: "Warmer, colder" }).click();
  await button(page, "Back").click();
  await dealSeeds(page, [1]);
  await startPlaying(page);
  await pass(page, 20);
  await page.keyboard.press("KeyJ");
  await expect(page.locator("main.play")).toHaveAttribute("data-phase", "playing");
  await play(page, keyboardOf(page), "down");
  await expect(bar(page)).toContainText("WARMER");
  await play(page, keyboardOf(page), "down");
  await expect(bar(page)).toContainText("COLDER");
  await expect(page.locator(".tools button")).toHaveCount(1);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a level is won offline by keypad and swipe, and being caught leads back to the first", async ({ page }) => {
    await dealSeeds(page, [1, 2, 1]);
    await startPlaying(page);
    await expectAccessible(page);
    const thumbs = await thumbsOf(page);
    await play(page, thumbs, "right:2");
    const stage = await page.locator(".stage").boundingBox();
    await dragFinger(page, { x: 200, y: stage.y + 4 }, { x: 200, y: stage.y + 64 });
    await pass(page, 3);
    await expect(bar(page)).toContainText("LEVEL 2/5");

    // Grumpy needs nine steps of 0.9 seconds, and the exit then stays in view for over two.
    await play(page, thumbs, "right");
    await pass(page, 10);
    await expect(phaseOf(page)).toHaveAttribute("data-phase", "ending");
    await pass(page, 1);
    await expect(bar(page)).toContainText("LEVEL 1/5");
    await expect(page.locator(".caption")).toContainText("Grumpy got you!");
  });
});
