import { readFileSync } from "node:fs";
import { button, expect, hide, plantRecords, storedRecords, test } from "./support/fixtures.ts";
import { frames, keyboardOf, letLevelEnd, playScript, useSteppedDisplay } from "./support/player.ts";
import { bar, CORRIDOR, levelText, movesSoFar, packOf, startGame, WIN_CORRIDOR } from "./support/runner.ts";

const PROGRESS = "progress/runner/own";
const OWN_PACK = packOf(CORRIDOR, CORRIDOR, CORRIDOR, CORRIDOR);

test.beforeEach(({ context }) => useSteppedDisplay(context));

async function openOwnPack(page, more = {}) {
  await page.goto("");
  await plantRecords(page, { ...OWN_PACK, ...more });
}

async function winLevel(page, number) {
  await expect(bar(page)).toContainText(`LV ${number}`);
  await playScript(page, keyboardOf(page), WIN_CORRIDOR);
  await letLevelEnd(page);
  await expect(bar(page)).toContainText(`LV ${number + 1}`);
}

const progressOf = async (page) => (await storedRecords(page))[PROGRESS]?.data;
const paused = (page) => page.getByRole("dialog", { name: "Paused" });

test("hidden and then killed, the app comes back paused where it was", async ({ page, context, errors }) => {
  await startGame(page);
  await playScript(page, keyboardOf(page), "right:70 dig-left wait:20");
  const before = await bar(page).textContent();
  await hide(page);
  await expect(paused(page)).toBeVisible();
  await expect.poll(() => movesSoFar(page)).toBe("right:70 dig-left wait:20");
  const crashed = page.waitForEvent("crash");
  (await context.newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;
  await page.close();

  const reopened = await context.newPage();
  await reopened.goto("");
  await expect(paused(reopened)).toBeVisible();
  expect(await bar(reopened).textContent()).toBe(before);
  await reopened.keyboard.press("Enter");
  await playScript(reopened, keyboardOf(reopened), "left:4");
  await hide(reopened);
  await expect.poll(() => movesSoFar(reopened)).toBe("right:70 dig-left wait:20 left:4");
  expect(errors).toEqual([]);
});

test("a reload in the middle of a level comes back to it", async ({ page }) => {
  await startGame(page);
  await playScript(page, keyboardOf(page), "right:70");
  const before = await bar(page).textContent();
  await page.reload();
  await expect(paused(page)).toBeVisible();
  expect(await bar(page).textContent()).toBe(before);
  await expect.poll(() => movesSoFar(page)).toBe("right:70");
});

test("a game left by the browser's Back can be continued", async ({ page }) => {
  await startGame(page);
  await playScript(page, keyboardOf(page), "right:70");
  const before = await bar(page).textContent();
  await page.goBack();
  await page.getByRole("link", { name: "Continue" }).click();
  await expect(paused(page)).toBeVisible();
  expect(await bar(page).textContent()).toBe(before);
});

test("a game saved under older rules that now plays differently opens at the start of its level", async ({ page }) => {
  const data = {
    game: "runner",
    mode: "arcade",
    pack: "own",
    index: 1,
    levelText: levelText(CORRIDOR),
    rulesVersion: 0,
    seed: 1,
    moves: "right:15",
    carry: [3, 500],
    outcome: "elsewhere",
    seconds: 0,
    assisted: false,
    interrupted: true,
    savedAt: 1,
  };
  await openOwnPack(page, { "suspended/old": { version: 1, data } });
  await button(page, "Resume").click();
  await expect(page.locator(".card")).toContainText("older rules");
  await expect(bar(page)).toContainText("LV 2 SCORE 000500 MEN 3 GOLD 1");
});

test("two tabs never lower each other's progress", async ({ page, context }) => {
  // Without word from the other tab, each works from a stale copy.
  await context.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
  });
  await openOwnPack(page);
  const other = await context.newPage();
  await other.goto("");
  await button(other, "Play").waitFor();
  await button(page, "Play").click();
  for (const level of [1, 2, 3]) await winLevel(page, level);
  await expect.poll(() => progressOf(page)).toEqual({ highest: 3, bestScore: 5250 });
  await button(other, "Play").click();
  await winLevel(other, 1);
  await expect
    .poll(async () => Object.keys(await storedRecords(other)).filter((key) => key.startsWith("susp")))
    .toHaveLength(2);
  expect(await progressOf(other)).toEqual({ highest: 3, bestScore: 5250 });
});

test("with storage denied, the game plays and says that it is not saving", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  });
  await startGame(page);
  await expect(page.getByRole("alert")).toContainText("Not saving");
  await playScript(page, keyboardOf(page), "right:70");
  await expect(bar(page)).not.toContainText("SCORE 000000");
});

test("with storage full, play goes on and the player is told", async ({ page, context, server }) => {
  const cdp = await context.newCDPSession(page);
  await cdp.send("Storage.overrideQuotaForOrigin", { origin: new URL(server.url).origin, quotaSize: 1 });
  await startGame(page);
  await page.keyboard.press("Space");
  await page.keyboard.press("Backspace");
  await letLevelEnd(page);
  await expect(page.getByRole("alert")).toContainText("Not saving: this device's storage is full");
  await playScript(page, keyboardOf(page), "right:70");
  await expect(bar(page)).toContainText(/SCORE 000[1-9]\d+ MEN 4/);
});

test("a lost connection is reported while it lasts, and what was missed is saved afterwards", async ({ page }) => {
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    const connections = [];
    IDBFactory.prototype.open = function (name) {
      if (sessionStorage.cut) throw new DOMException("Connection lost", "UnknownError");
      const request = open.call(this, name);
      request.addEventListener("success", () => connections.push(request.result));
      return request;
    };
    Object.assign(window, { connections });
  });
  await openOwnPack(page);
  await button(page, "Play").click();
  await page.evaluate("sessionStorage.cut = 1; for (const connection of connections) connection.close()");
  await winLevel(page, 1);
  await expect(page.getByRole("alert")).toContainText("Not saving");
  await page.evaluate("delete sessionStorage.cut");
  await page.keyboard.press("Escape");
  await expect(page.locator(".trouble")).toBeHidden();
  expect(await progressOf(page)).toEqual({ highest: 1, bestScore: 1750 });
});

for (const [kind, record] of [
  ["damaged", { version: 1, data: { highest: "?" } }],
  ["from a newer version", { version: 99, data: { stars: 3 } }],
]) {
  test(`a record that is ${kind} is kept aside and not overwritten`, async ({ page }) => {
    await openOwnPack(page, { [PROGRESS]: record });
    await expect(page.getByRole("status")).toContainText("kept aside");
    await button(page, "Play").click();
    await winLevel(page, 1);
    await expect.poll(() => progressOf(page)).toEqual({ highest: 1, bestScore: 1750 });
    expect(Object.values(await storedRecords(page))).toContainEqual(record);
  });
}

test("persistent storage is asked for once there is progress to keep", async ({ page }) => {
  await page.addInitScript("window.asked = 0; navigator.storage.persist = async () => ++window.asked > 0");
  await openOwnPack(page);
  await button(page, "Play").click();
  expect(await page.evaluate("asked")).toBe(0);
  await winLevel(page, 1);
  expect(await page.evaluate("asked")).toBe(1);
});

async function restore(page, text) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Restore").click();
  await (await chooser).setFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

test("back up, wipe, restore: everything is the same, and a bad backup changes nothing", async ({
  page,
  context,
  server,
}) => {
  await openOwnPack(page);
  await button(page, "Play").click();
  await winLevel(page, 1);
  await frames(page, 5);
  await page.goto("#/runner/settings");
  await button(page, "LCD").click();
  await expect.poll(async () => (await storedRecords(page))["settings/app"].data.theme).toBe("lcd");
  const before = await storedRecords(page);
  expect(Object.keys(before).map((key) => key.split("/")[0])).toEqual([
    "best",
    "pack",
    "progress",
    "settings",
    "suspended",
  ]);
  const download = page.waitForEvent("download");
  await button(page, "Back up").click();
  const backup = readFileSync(await (await download).path(), "utf8");

  const cdp = await context.newCDPSession(page);
  await cdp.send("Storage.clearDataForOrigin", { origin: new URL(server.url).origin, storageTypes: "indexeddb" });
  await page.reload();
  await restore(page, backup.replace('"highest":1', '"highest":"one"'));
  await expect(page.getByText(/is damaged, so nothing was changed/)).toBeVisible();
  expect(await storedRecords(page)).toEqual({});
  await restore(page, backup);
  await expect(page.getByText("Backup restored.")).toBeVisible();
  expect(await storedRecords(page)).toEqual(before);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "lcd");
});

test("resetting progress asks first, and keeps levels and settings", async ({ page }) => {
  await openOwnPack(page, { [PROGRESS]: { version: 1, data: { highest: 2, bestScore: 9 } } });
  await page.getByRole("link", { name: "Settings" }).click();
  await button(page, "Reset progress").click();
  await button(page, "Cancel").click();
  expect(await progressOf(page)).toEqual({ highest: 2, bestScore: 9 });
  await button(page, "Reset progress").click();
  await button(page, "Reset").click();
  await expect(page.getByText("Progress reset.")).toBeVisible();
  expect(await storedRecords(page)).toEqual(OWN_PACK);
});
