import { readFileSync } from "node:fs";
import {
  button,
  expect,
  hide,
  kill,
  leftGames,
  PHONE,
  plantRecords,
  readyOffline,
  storedIn,
  storedRecords,
  test,
} from "./support/fixtures.ts";
import { dialog } from "./support/games.ts";
import {
  frames,
  keyboardOf,
  letLevelEnd,
  playScript,
  recordedWins,
  thumbsOf,
  useSteppedDisplay,
} from "./support/player.ts";
import { bar, corridors, levelText, movesSoFar, packOf, passTally, startGame, WIN_CORRIDOR } from "./support/runner.ts";

const OWN_PACK = packOf(...corridors(4));

test.beforeEach(({ context }) => useSteppedDisplay(context));

async function openOwnPack(page, more = {}) {
  await page.goto("");
  await plantRecords(page, { ...OWN_PACK, ...more });
}

async function winLevel(page, number) {
  await expect(bar(page)).toContainText(`LV ${number}`);
  await playScript(page, keyboardOf(page), WIN_CORRIDOR);
  await passTally(page);
  await expect(bar(page)).toContainText(`LV ${number + 1}`);
}

async function progressOf(page) {
  const [wins, [best]] = [await storedIn(page, "wins"), await storedIn(page, "scores")];
  return { won: wins.length, bestScore: best?.score };
}

async function quit(page) {
  await button(page, "Pause").click();
  await button(page, "Quit").click();
}

const paused = (page) => dialog(page, "Paused");

test.describe("on a phone", () => {
  test.use(PHONE);

  test("offline, a game killed without warning after a win goes on from seconds before", async ({
    page,
    context,
    server,
  }) => {
    await page.goto("");
    await readyOffline(page);
    server.stop();
    await page.reload();
    await button(page, "Play").tap();
    const thumbs = await thumbsOf(page);
    await playScript(page, thumbs, recordedWins("builtin")[0].moves);
    await passTally(page);
    await expect(bar(page)).toContainText(/LV 2 SCORE 00[1-9]\d+ MEN 6/);
    const before = await bar(page).textContent();
    await playScript(page, thumbs, "up:200");
    await expect.poll(() => movesSoFar(page)).toMatch(/^up:1\d\d$/);
    const saved = await movesSoFar(page);
    await kill(page);

    const reopened = await context.newPage();
    await reopened.goto("");
    await button(paused(reopened), "Quit").tap();
    await expect(bar(reopened)).toContainText("WON 1/");
    await expect(leftGames(reopened)).toHaveText([/^Continue Level 2 · 00[1-9]/]);
    await leftGames(reopened).tap();
    await expect(reopened.getByText("Move to carry on")).toBeVisible();
    expect(await bar(reopened).textContent()).toBe(before);
    await playScript(reopened, await thumbsOf(reopened), "left:4");
    await button(reopened, "Pause").tap();
    await expect.poll(() => movesSoFar(reopened)).toBe(`${saved} left:4`);
  });
});

test("hidden and then killed, the app comes back paused where it was", async ({ page, context, errors }) => {
  await startGame(page);
  await playScript(page, keyboardOf(page), "right:70 dig-left wait:20");
  const before = await bar(page).textContent();
  await hide(page);
  await expect(paused(page)).toBeVisible();
  await expect.poll(() => movesSoFar(page)).toBe("right:70 dig-left wait:20");
  await kill(page);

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
  await leftGames(page).click();
  await frames(page, 60);
  await expect(page.getByText("Move to carry on")).toBeVisible();
  expect(await bar(page).textContent()).toBe(before);
});

test("an arcade game and a Practice are both listed, and a new game asks before it replaces one", async ({ page }) => {
  await openOwnPack(page);
  await button(page, "Play").click();
  await winLevel(page, 1);
  await quit(page);
  await button(page, "Practice").click();
  await page.locator(".card").waitFor();
  await playScript(page, keyboardOf(page), "right:5");
  await quit(page);
  const [arcade, practice] = ["Level 2 · 001750 · Own", "Practice · Level 2 · Own"];
  await expect(leftGames(page)).toContainText([practice, arcade]);

  const question = dialog(page, "Replace your game?");
  await button(page, "New game").click();
  await expect(question).toContainText("Level 2 · 001750");
  await button(question, "Cancel").click();
  await expect(leftGames(page)).toContainText([practice, arcade]);
  await button(page, "New game").click();
  await button(question, "Replace").click();
  await quit(page);
  await expect(leftGames(page)).toContainText(["Level 2 · 000000 · Own", practice]);
  await expect(leftGames(page)).toHaveCount(2);
});

test("a game belongs to one tab at a time, and a reset in the other stands", async ({ page, context }) => {
  await openOwnPack(page);
  await button(page, "Play").click();
  await winLevel(page, 1);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByRole("alert")).toContainText("open in another tab");
  await button(other, "Play it here").click();
  await expect(bar(other)).toContainText("LV 2 SCORE 001750");
  await expect(page.getByRole("alert")).toContainText("open in another tab");

  await page.goto("#/runner/settings");
  await button(page, "Reset progress").click();
  await button(page, "Reset").click();
  await expect(other.getByRole("heading", { name: "Game erased" })).toBeVisible();
  await other.reload();
  await expect(bar(other)).toContainText("WON 0/4 BEST 000000");
  await expect(leftGames(other)).toHaveCount(0);
});

test("a game saved under older rules that now plays differently opens at the start of its level", async ({ page }) => {
  const data = {
    game: "runner",
    mode: "arcade",
    pack: "own",
    index: 1,
    levelText: levelText(corridors(2)[1]),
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
  await expect.poll(() => progressOf(page)).toEqual({ won: 3, bestScore: 5250 });
  await button(other, "Play").click();
  await winLevel(other, 1);
  await expect.poll(async () => (await storedIn(other, "games")).map(({ index }) => index)).toEqual([3, 1]);
  expect(await progressOf(other)).toEqual({ won: 3, bestScore: 5250 });
});

test("with storage denied, the game plays, says that it is not saving, and makes no empty backup", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Denied", "SecurityError");
    };
  });
  await startGame(page);
  await expect(page.getByRole("alert")).toContainText("Not saving");
  await playScript(page, keyboardOf(page), "right:70");
  await expect(bar(page)).not.toContainText("SCORE 000000");
  await quit(page);
  await page.getByRole("link", { name: "Settings" }).click();
  await button(page, "Back up").click();
  await expect(page.getByText("storage cannot be read, so a backup would be empty")).toBeVisible();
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
  expect(await progressOf(page)).toEqual({ won: 1, bestScore: 1750 });
});

for (const [kind, record] of [
  ["damaged", { version: 2, data: { score: "?" } }],
  ["from a newer version", { version: 99, data: { stars: 3 } }],
]) {
  test(`a record that is ${kind} is kept aside and not overwritten`, async ({ page }) => {
    await openOwnPack(page, { "scores/runner/own": record });
    await expect(page.getByRole("status")).toContainText("kept aside");
    await button(page, "Play").click();
    await winLevel(page, 1);
    await expect.poll(() => progressOf(page)).toEqual({ won: 1, bestScore: 1750 });
    expect(Object.values(await storedRecords(page))).toContainEqual(record);
  });
}

test("persistent storage is asked for once there is progress to keep", async ({ page }) => {
  await page.addInitScript("window.asked = 0; navigator.storage.persist = async () => ++window.asked > 0");
  await openOwnPack(page);
  // The planted pack is worth keeping too, and is asked for as it is upgraded.
  await expect.poll(() => storedIn(page, "packs")).toHaveLength(1);
  await page.reload();
  await button(page, "Play").click();
  await page.locator(".card").waitFor();
  expect(await page.evaluate("asked")).toBe(0);
  await winLevel(page, 1);
  await expect.poll(() => page.evaluate("asked")).toBe(1);
});

/** What is stored, without who wrote it and when. */
const storedData = async (page) =>
  Object.fromEntries(Object.entries(await storedRecords(page)).map(([key, { data }]) => [key, data]));

async function restore(page, text) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Restore").click();
  await (await chooser).setFiles({ name: "backup.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

test("back up, wipe, restore: after a preview everything is the same, and a bad backup changes nothing", async ({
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
  await expect.poll(() => storedIn(page, "setting")).toContainEqual({ theme: "lcd" });
  const before = await storedData(page);
  const kinds = new Set(Object.keys(before).map((key) => key.split("/")[0]));
  expect([...kinds]).toEqual(["games", "levels", "packs", "runs", "scores", "setting", "wins"]);
  const download = page.waitForEvent("download");
  await button(page, "Back up").click();
  const backup = readFileSync(await (await download).path(), "utf8");

  const cdp = await context.newCDPSession(page);
  await cdp.send("Storage.clearDataForOrigin", { origin: new URL(server.url).origin, storageTypes: "indexeddb" });
  await page.reload();
  await restore(page, backup.replace('"score":1750', '"score":"many"'));
  await expect(page.getByText(/is damaged, so nothing was changed/)).toBeVisible();
  await restore(page, backup);
  const preview = dialog(page, "Restore this?");
  await expect(preview.getByRole("listitem")).toContainText([
    '"Own", with 4 levels',
    "1 level won",
    "1 best run",
    "1 higher score",
    "1 game in progress",
  ]);
  await expect(preview.getByRole("switch", { name: "Replace 2 settings" })).toBeChecked();
  expect(await storedRecords(page)).toEqual({});
  await button(preview, "Restore").click();
  await expect(page.getByText("Backup restored.")).toBeVisible();
  expect(await storedData(page)).toEqual(before);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "lcd");
  await restore(page, backup);
  await expect(dialog(page, "Nothing to restore")).toBeVisible();
});

test("resetting progress asks first, and keeps levels and settings", async ({ page }) => {
  await openOwnPack(page, { "progress/runner/own": { version: 1, data: { highest: 2, bestScore: 9 } } });
  await page.getByRole("link", { name: "Settings" }).click();
  await button(page, "Reset progress").click();
  await button(page, "Cancel").click();
  expect(await progressOf(page)).toEqual({ won: 2, bestScore: 9 });
  await button(page, "Reset progress").click();
  await button(page, "Reset").click();
  await expect(page.getByText("Progress reset.")).toBeVisible();
  await page.goto("");
  await expect(bar(page)).toContainText("WON 0/4 BEST 000000");
  await expect(page.locator(".title header")).toContainText("Pack: Own");
});
