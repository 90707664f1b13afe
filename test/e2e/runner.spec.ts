import { chromium } from "@playwright/test";
import { launchOptions } from "../../tools/browser.ts";
import {
  button,
  collectErrors,
  expect,
  leftGames,
  PHONE,
  plantRecords,
  readyOffline,
  settled,
  storedIn,
  test,
} from "./support/fixtures.ts";
import {
  frames,
  keyboardOf,
  letLevelEnd,
  playScript,
  recordedWins,
  thumbsOf,
  useSteppedDisplay,
} from "./support/player.ts";
import { bar, CORRIDOR, corridors, movesSoFar, packOf, passTally, startGame, WIN_CORRIDOR } from "./support/runner.ts";

const [LEVEL_ONE] = recordedWins("builtin");

test.beforeEach(({ context }) => useSteppedDisplay(context));

test("level 1 is won by keys, and with the server stopped a reload has level 2 unlocked", async ({ page, server }) => {
  await page.goto("");
  await expect(button(page, "Higher level")).toBeDisabled();
  await page.keyboard.press("Enter");
  await expect(bar(page)).toHaveText(/^LV 1 SCORE 000000 MEN 5 GOLD \d+ $/);
  await playScript(page, keyboardOf(page), LEVEL_ONE.moves);
  await letLevelEnd(page);
  await expect(page.locator(".tally")).toHaveText("Gold +1500 Guards +0 Bonus, and a man +1500 Score 003000");
  await expect(page.getByRole("img", { name: "Medals: Unaided, Under par, Beat the coach" })).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(bar(page)).toContainText(/LV 2 SCORE 00[1-9]\d+ MEN 6/);
  await page.keyboard.press("Escape");
  await button(page, "Quit").press("Enter");
  await expect(bar(page)).toContainText("WON 1/");

  await readyOffline(page);
  server.stop();
  await page.reload();
  await expect(page.locator(".stepper")).toContainText("Level 2");
  await expect(bar(page)).toContainText(/BEST 00[1-9]/);
  await expect(leftGames(page)).toHaveText([/^Continue Level 2 · 00[1-9]/]);
  await expect(leftGames(page)).toBeFocused();
  await button(page, "New game").focus();
  await page.keyboard.press("Numpad2");
  await expect(page.locator(".stepper")).toContainText("Level 1");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await button(page, "Replace").focus();
  await settled(page);
  await page.keyboard.press("Enter");
  await expect(bar(page)).toContainText("LV 2 SCORE 000000 MEN 5");
});

test("the app can be installed", async ({ server }, { outputDir }) => {
  const context = await chromium.launchPersistentContext(`${outputDir}/profile`, launchOptions());
  const errors = collectErrors(context);
  const page = await context.newPage();
  await page.goto(server.url);
  await readyOffline(page);
  const cdp = await context.newCDPSession(page);
  expect((await cdp.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  const manifest = await cdp.send("Page.getAppManifest");
  expect(manifest.errors).toEqual([]);
  expect(JSON.parse(manifest.data).icons.some(({ purpose }) => purpose === "maskable")).toBe(true);
  expect(errors).toEqual([]);
  await context.close();
});

test("giving up five times is game over, which offers the level again; Enter returns to the title", async ({
  page,
}) => {
  await startGame(page);
  const loseEveryMan = async () => {
    for (const men of [5, 4, 3, 2, 1]) {
      await expect(bar(page)).toContainText(`MEN ${men}`);
      await page.keyboard.press("Space");
      await page.keyboard.press("Backspace");
      await letLevelEnd(page);
    }
    await expect(page.getByRole("dialog", { name: "Game over" })).toContainText("Practise this level");
  };
  await loseEveryMan();
  for (const [width, height] of [
    [320, 568],
    [568, 320],
  ]) {
    await page.setViewportSize({ width, height });
    const spilling = (buttons) =>
      buttons.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent);
    expect(await page.locator("dialog button").evaluateAll(spilling)).toEqual([]);
  }
  await button(page, "Try again").click();
  await loseEveryMan();
  await page.keyboard.press("Enter");
  await expect(button(page, "Play")).toBeVisible();
});

test("finishing the last level is victory, and the score is kept as the best", async ({ page }) => {
  await page.goto("");
  await plantRecords(page, packOf(...corridors(2)));
  await button(page, "Play").click();
  for (const level of [1, 2]) {
    await expect(bar(page)).toContainText(`LV ${level}`);
    await playScript(page, keyboardOf(page), WIN_CORRIDOR);
    await (level === 1 ? passTally : letLevelEnd)(page);
  }
  await expect(page.getByRole("dialog", { name: "You win!" })).toContainText("Score 003500");
  await page.keyboard.press("Enter");
  await expect(bar(page)).toContainText("BEST 003500");
});

test("the Play shortcut starts where the title would, past a level that cannot be started", async ({ page }) => {
  await page.goto("");
  await plantRecords(page, packOf("..S .$S", CORRIDOR));
  await page.goto("#/runner/play");
  await expect(bar(page)).toContainText("LV 2");
});

test("every key in the rules does its action", async ({ page }) => {
  await startGame(page);
  await page.keyboard.press("Enter");
  const keys = {
    up: "ArrowUp KeyW Digit8 Numpad8",
    down: "ArrowDown KeyS Digit2 Numpad2",
    left: "ArrowLeft KeyA Digit4 Numpad4",
    right: "ArrowRight KeyD Digit6 Numpad6",
    "dig-left": "KeyZ KeyQ Digit7 Numpad7",
    "dig-right": "KeyX KeyE Digit9 Numpad9",
  };
  for (const code of Object.values(keys).join(" ").split(" ")) {
    await page.keyboard.press(code);
    await frames(page, 1);
  }
  await page.keyboard.press("KeyP");
  await expect
    .poll(() => movesSoFar(page))
    .toBe(
      Object.keys(keys)
        .map((action) => `${action}:4`)
        .join(" "),
    );
  await page.keyboard.press("KeyP");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("losing focus releases every key and pauses, and a paused game asks for no frames", async ({ page }) => {
  await startGame(page);
  await page.keyboard.down("ArrowRight");
  await frames(page, 5);
  await expect.poll(() => page.evaluate("framesWanted()")).toBe(1);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await expect(page.getByRole("dialog", { name: "Paused" })).toBeVisible();
  await expect.poll(() => page.evaluate("framesWanted()")).toBe(0);
  await button(page, "Resume").click();
  await frames(page, 5);
  await page.keyboard.press("Escape");
  await expect.poll(() => movesSoFar(page)).toBe("right:5");
});

test("a running game is written as it starts and every few seconds, not on every move", async ({ page }) => {
  await startGame(page);
  await playScript(page, keyboardOf(page), "right:90 left:30");
  await expect.poll(() => storedIn(page, "games")).toMatchObject([{ moves: "" }]);
  await playScript(page, keyboardOf(page), "wait:90");
  await expect.poll(() => movesSoFar(page)).toMatch(/^right:90 left:30 wait:\d+$/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("level 1 is won by touches alone", async ({ page }) => {
    await page.goto("");
    await button(page, "Play").tap();
    await playScript(page, await thumbsOf(page), LEVEL_ONE.moves);
    await passTally(page);
    await expect(bar(page)).toContainText("LV 2");
    await button(page, "Pause").tap();
    await button(page, "Give up a man").tap();
    await letLevelEnd(page);
    await expect(bar(page)).toContainText("MEN 5");
  });

  test("one thumb slides across the direction pad while the other digs", async ({ page }) => {
    await startGame(page);
    const thumbs = await thumbsOf(page);
    await thumbs.down("left");
    await frames(page, 3);
    await thumbs.slide("left", "right");
    await expect(page.locator("[data-command=right]")).toHaveClass("held");
    await frames(page, 3);
    await thumbs.down("dig-left");
    await frames(page, 3);
    await thumbs.up("dig-left");
    await frames(page, 1);
    await thumbs.up("right");
    await frames(page, 1);
    await button(page, "Pause").tap();
    await expect.poll(() => movesSoFar(page)).toBe("left:3 right:4 dig-left right:2 wait");
  });
});
