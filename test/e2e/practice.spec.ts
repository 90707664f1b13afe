import { button, expect, PHONE, plantRecords, readyOffline, storedIn, test } from "./support/fixtures.ts";
import { frames, keyboardOf, letLevelEnd, playScript, thumbsOf, useSteppedDisplay } from "./support/player.ts";
import { bar, CORRIDOR, movesSoFar, packOf, startGame, WIN_CORRIDOR } from "./support/runner.ts";

const CHASE = "S.@@@@@@@@@@ S$&........0";
const LONG_WAY = "@@@@@@@@@@@@@@S &............$S";

test.beforeEach(({ context }) => useSteppedDisplay(context));

async function practise(page, map) {
  await page.goto("");
  await plantRecords(page, packOf(map));
  await button(page, "Practice").click();
  await page.locator(".card").waitFor();
}

const results = (page) => page.getByRole("dialog", { name: "Level complete" });
const bestRuns = (page) => storedIn(page, "runs");

test("Practice shows the time against par, and Arcade has no rewind or hints", async ({ page }) => {
  await startGame(page, "Practice");
  await playScript(page, keyboardOf(page), "up:125");
  await expect(bar(page)).toContainText(/TIME 0:02 PAR \d:\d\d/);
  await button(page, "Pause").click();
  await button(page, "Quit").click();
  await button(page, "New game").click();
  await expect(page.locator(".tools button")).toHaveCount(1);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("holding Rewind goes back out of a death, and the win that follows is no best", async ({ page }) => {
    await practise(page, CHASE);
    const thumbs = await thumbsOf(page);
    await playScript(page, thumbs, "up wait:260");
    await expect(page.getByRole("alert")).toContainText("Caught!");
    await playScript(page, thumbs, "rewind:40 wait:300");
    await expect(page.getByText("Move to carry on")).toBeVisible();
    await playScript(page, thumbs, "left:27 up:12");
    await letLevelEnd(page);
    await expect(results(page)).toContainText("Assisted");
    expect(await bestRuns(page)).toEqual([]);
  });
});

test("Show me solves from where the player is, offline, and can be taken over halfway", async ({ page, server }) => {
  await practise(page, LONG_WAY);
  await readyOffline(page);
  server.stop();
  await playScript(page, keyboardOf(page), "right:20 wait:5");
  await page.keyboard.press("KeyH");
  await expect(page.getByText("Move to take over")).toBeVisible();
  await frames(page, 70);
  await playScript(page, keyboardOf(page), "left:3 wait:200");
  await page.keyboard.press("Escape");
  await expect.poll(() => movesSoFar(page)).toMatch(/^right:20 wait:\d+ (\S+ )?right:\d\d left:3 wait:200$/);
  await page.keyboard.press("Escape");
  await playScript(page, keyboardOf(page), "right:120 up:20");
  await letLevelEnd(page);
  await expect(results(page)).toContainText("Assisted");
  expect(await bestRuns(page)).toEqual([]);
});

test("Show me says that it found no win, never that there is none", async ({ page }) => {
  await practise(page, "S@@@ S&@$");
  await button(page, "Show me").click();
  await expect(page.getByRole("dialog", { name: "No win found" })).toContainText("There may still be one", {
    timeout: 40_000,
  });
});

test("the best run is kept, and can be watched with pause, scrubbing and speed", async ({ page }) => {
  await practise(page, CORRIDOR);
  for (const [delay, best] of [
    [60, "0:01.6"],
    [120, "0:01.6"],
    [30, "0:01.1"],
  ]) {
    await playScript(page, keyboardOf(page), `down:${delay} ${WIN_CORRIDOR}`);
    await letLevelEnd(page);
    await expect(results(page)).toContainText(`Best ${best}`);
    await button(page, delay === 30 ? "Watch best" : "Play again").click();
  }
  const position = page.getByRole("slider", { name: "Position" });
  await frames(page, 10);
  await expect(position).toHaveValue("10");
  await button(page, "Speed ×1").click();
  await frames(page, 10);
  await expect(position).toHaveValue("30");
  await button(page, "Pause").click();
  await position.fill("66");
  await frames(page, 10);
  await expect(page.locator(".transport")).toContainText("0:01.1");
  await expect(position).toHaveValue("66");
});

test("a ghost link, opened or pasted in a fresh profile, races the sender, and the level can be kept", async ({
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await practise(page, CORRIDOR);
  await playScript(page, keyboardOf(page), `down:60 ${WIN_CORRIDOR}`);
  await letLevelEnd(page);
  await button(page, "Share best").click();
  await expect(page.getByText("Link copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const friend = await browser.newPage();
  await useSteppedDisplay(friend);
  await friend.goto(link);
  await expect(friend.locator(".card")).toContainText("Race the ghost: 0:01.6");
  await playScript(friend, keyboardOf(friend), WIN_CORRIDOR);
  await letLevelEnd(friend);
  await expect(results(friend)).toContainText("You beat the ghost!");
  await button(friend, "Keep level").click();
  await expect.poll(() => storedIn(friend, "levels/runner/kept")).toHaveLength(1);

  await friend.goto(link.replace(/#.*/, "#/runner/packs"));
  await button(friend, "Paste text").click();
  await friend.getByRole("textbox").fill(`${link}.`);
  await button(friend, "Preview").click();
  await expect(friend.locator(".card")).toContainText("Race the ghost: 0:01.6");

  await friend.goto(link.slice(0, -12));
  await expect(friend.getByRole("alert")).toContainText("cut off or altered");
  await friend.close();
});

test("the title screen plays a recorded win when left alone, until a key is pressed", async ({ page }) => {
  await page.goto("");
  await expect(page.getByRole("img", { name: "A recorded win" })).toBeVisible();
  const picture = () => page.evaluate(() => document.querySelector<HTMLCanvasElement>(".board-surface").toDataURL());
  const before = await picture();
  await frames(page, 30);
  expect(await picture()).not.toBe(before);
  await page.keyboard.press("ShiftLeft");
  await expect(page.getByRole("img", { name: "Level 1" })).toBeVisible();
});
