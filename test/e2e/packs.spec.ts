import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { exportLevels } from "../../src/formats/export.ts";
import { levelKey } from "../../src/formats/level-key.ts";
import { runnerFormat } from "../../src/formats/runner/format.ts";
import { runnerGame } from "../../src/games/runner.ts";
import {
  button,
  expect,
  FILL_STORAGE,
  leftGames,
  PHONE,
  plantRecords,
  storedRecords,
  test,
} from "./support/fixtures.ts";
import { keyboardOf, playScript, recordedWins, useSteppedDisplay } from "./support/player.ts";
import { CORRIDOR, corridors, levelText, passTally, WIN_CORRIDOR } from "./support/runner.ts";

test.use({ ...PHONE, deviceScaleFactor: 1, serviceWorkers: "block" });

const fileOf = (...maps) => maps.map((map, index) => levelText(map, `Map ${index + 1}`)).join("\n");
const WALLED_GOLD = "..S &.S@$";
const NO_START = "..S .$S";
const NO_HIDDEN_LADDER = "..H &$H";

const cells = (page) => page.locator(".level-grid button");
const packs = (page) => page.getByRole("list", { name: "Packs" }).getByRole("listitem");
const pack = (page, name) => packs(page).filter({ hasText: name });
const link = (page, name) => page.getByRole("link", { name, exact: true });
const keysStored = async (page, kind) => Object.keys(await storedRecords(page)).filter((key) => key.startsWith(kind));
const expectAccessible = async (page) => expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

async function chooseFile(page, content, name = "Mine.txt") {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Import a file").tap();
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

async function preview(page, text, name = undefined) {
  await page.goto("#/runner/packs");
  await chooseFile(page, text, name);
}

async function importFile(page, text, name = undefined) {
  await preview(page, text, name);
  await button(page, "Import").tap();
  await expect(page.locator(".title header")).toContainText("Pack: ");
}

/** Resolves to whether the browser was stopped from opening the file. */
const drop = (page, text) =>
  page.locator("main").evaluate((main, content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], "Dropped.txt"));
    const send = (type) => main.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
    return !send("dragover") && !send("drop");
  }, text);

async function exported(page, name) {
  const download = page.waitForEvent("download");
  await button(pack(page, name), "Export").first().tap();
  expect((await download).suggestedFilename()).toBe(name === "Built in" ? "LEVELS.TXT" : `${name}.txt`);
  return readFileSync(await (await download).path(), "utf8");
}

async function openPacks(page) {
  await link(page, "More").tap();
  await page.getByRole("link", { name: "Make & import" }).tap();
}

test("the preview shows each problem, stores nothing until accepted, and errors do not block it", async ({ page }) => {
  await preview(page, fileOf(NO_START, CORRIDOR, WALLED_GOLD));
  await expect(cells(page)).toHaveText(["1 Map 1 Cannot be started", "2 Map 2 No problems", "3 Map 3 1 problem"]);
  await expect(page.getByText("Cannot be started until edited: level 1.")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("switch").tap();
  await cells(page).nth(1).tap();
  await expect(page.getByRole("dialog")).toContainText("Error, line 39, column 5: The gold in row 2, column 5 cannot");
  const isRinged = (x) =>
    page.locator("dialog canvas").evaluate((canvas, left) => {
      return String(canvas.getContext("2d").getImageData(left * 16 - 4, 24, 1, 1).data) === "255,255,255,255";
    }, x);
  expect([await isRinged(4), await isRinged(8)]).toEqual([true, false]);
  await button(page, "Close").tap();
  expect(await keysStored(page, "packs/")).toEqual([]);

  await page.getByLabel("Name").fill("Three");
  await button(page, "Import").tap();
  await expect(page.getByText("Imported 3 levels.")).toBeVisible();
  await page.reload();
  await expect(page.locator(".title header")).toContainText("Pack: Three");
  await link(page, "Levels").tap();
  await expect(cells(page)).toHaveText(["1 Map 1 Cannot be started", "2 Map 2", "3 Map 3"]);
});

test("a file dropped anywhere goes to the import, except in play", async ({ page }) => {
  await page.goto("");
  await button(page, "Play").tap();
  await page.locator(".card").waitFor();
  expect(await drop(page, fileOf(CORRIDOR))).toBe(true);
  await button(page, "Pause").tap();
  await button(page, "Quit").tap();
  await link(page, "Settings").tap();
  expect(await drop(page, fileOf(CORRIDOR))).toBe(true);
  await expect(page.getByLabel("Name")).toHaveValue("Dropped");
  await drop(page, fileOf(CORRIDOR, CORRIDOR));
  await expect(cells(page)).toHaveCount(2);
});

test("pasted levels are previewed, and their names stay text", async ({ page, context }) => {
  const name = "<img src onerror=a()>";
  await context.grantPermissions(["clipboard-write"]);
  await page.goto("#/runner/packs");
  await button(page, "Paste text").waitFor();
  await page.evaluate((text) => navigator.clipboard.writeText(text), levelText(CORRIDOR, name));
  await page.keyboard.press("ControlOrMeta+V");
  await expect(cells(page)).toContainText([name]);
  await page.getByLabel("Name").fill(name);
  await button(page, "Import").tap();
  await link(page, "Levels").tap();
  await expect(button(page, `Pack: ${name}`)).toHaveText(name);
  await cells(page).tap();
  await expect(page.getByRole("dialog").getByRole("heading")).toHaveText(`Level 1: ${name}`);
  await expect(page.locator("img")).toHaveCount(0);
});

test("the suggested rules are preselected, and the checker follows the choice", async ({ page }) => {
  await preview(page, fileOf(NO_HIDDEN_LADDER));
  await expect(button(page, "1983")).toHaveAttribute("aria-pressed", "true");
  await expect(cells(page)).toContainText(["No problems"]);
  await button(page, "Standard").tap();
  await expect(cells(page)).toContainText(["1 problem"]);
  await button(page, "Classic").tap();
  await button(page, "Import").tap();
  await openPacks(page);
  expect(runnerFormat.read(await exported(page, "Mine")).entries[0].level.rules).toBe("classic");
});

test("an exported pack imports as it was, mixed rules and all", async ({ page }) => {
  const levels = runnerFormat.read(readFileSync("levels/builtin.txt", "utf8")).entries.map(({ level }) => level);
  await page.goto("#/runner/packs");
  expect(await exported(page, "Built in")).toBe(exportLevels(runnerFormat, levels));
  const mixed = exportLevels(runnerFormat, levels.with(1, { ...levels[1], rules: "classic" }));
  await importFile(page, mixed);
  await openPacks(page);
  expect(await exported(page, "Mine")).toBe(mixed);
});

test("packs keep their own progress, and removing one brings the built-in levels back", async ({ page }) => {
  await useSteppedDisplay(page);
  await importFile(page, fileOf(...corridors(2)), "First.txt");
  await button(page, "Play").tap();
  await page.locator(".card").waitFor();
  await playScript(page, keyboardOf(page), WIN_CORRIDOR);
  await passTally(page);
  await button(page, "Pause").tap();
  await button(page, "Quit").tap();
  await expect(leftGames(page)).toHaveText(["Continue Level 2 · 001750 · First"]);
  await importFile(page, fileOf(CORRIDOR, CORRIDOR), "Second.txt");
  await openPacks(page);
  await expect(pack(page, "First")).toContainText("2 levels, 1 won, best 001750");
  await expect(pack(page, "Second")).toContainText("Being played. 2 levels, 0 won, best 000000");

  await button(pack(page, "First"), "Rename").tap();
  await page.getByLabel("Name", { exact: true }).fill("Oldest");
  await page.keyboard.press("Enter");
  await link(page, "Edit").first().waitFor();
  await page.goto("#/runner/levels");
  await button(page, "Pack: Second").tap();
  await button(page, "Oldest").tap();
  await expect(page.locator(".level-grid [aria-current=true]")).toContainText("2 Map 2");

  await page.goto("#/runner/packs");
  await button(pack(page, "Oldest"), "Remove").tap();
  await button(page, "Cancel").tap();
  await expect(packs(page)).toHaveCount(4);
  await button(pack(page, "Oldest"), "Remove").tap();
  await button(page.getByRole("dialog"), "Remove").tap();
  await expect(packs(page)).toContainText(["Being played. Built in", "Second"]);
  await expect.poll(() => keysStored(page, "scores/")).toEqual([]);
  await expect.poll(() => keysStored(page, "games/")).toEqual([]);
});

test("a bad file is explained and changes nothing", async ({ page }) => {
  await importFile(page, fileOf(CORRIDOR));
  await openPacks(page);
  await expect.poll(() => keysStored(page, "setting/")).toHaveLength(1);
  const before = await storedRecords(page);
  for (const [content, cause] of [
    ["%PDF-1.7", "This is a PDF document"],
    ["#".repeat(2 * 1024 * 1024 + 1), "over the limit of 2 MB"],
    ["Dear all,", "No level was found"],
  ]) {
    await chooseFile(page, content);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await expectAccessible(page);
  expect(await storedRecords(page)).toEqual(before);
});

test("a pack that storage refuses is playable, and said not to be saved", async ({ page }) => {
  await preview(page, fileOf(CORRIDOR));
  await page.evaluate(FILL_STORAGE);
  await button(page, "Import").tap();
  await expect(page.getByText("playable now, but not saved")).toBeVisible();
  await button(page, "Play").tap();
  await expect(page.locator(".card")).toContainText("Map 1");
});

test("2,000 levels keep the page small, and the last can be reached", async ({ page }) => {
  const expectSmall = async () => expect(await page.locator("main *").count()).toBeLessThan(200);
  await preview(page, fileOf(...Array(1500).fill(CORRIDOR), ...Array(499).fill(corridors(1)[0]), WALLED_GOLD));
  await expect(page.getByText("Problems in 1 level.")).toBeVisible();
  await page.locator(".page-body").evaluate((body) => body.scrollTo(0, body.scrollHeight));
  await expect(button(page, "2000 Map 2000 1 problem")).toBeInViewport();
  await expectSmall();
  await button(page, "Import").tap();
  await page.getByText("Imported 2000 levels.").waitFor();

  const won = levelKey(runnerFormat, runnerFormat.read(levelText(CORRIDOR)).entries[0].level);
  await plantRecords(page, { [`wins/runner/${won}`]: { version: 2, data: true, stamp: 1, by: "test" } });
  await link(page, "Levels").tap();
  await expect(button(page, "1501 Map 1501")).toBeInViewport();
  await button(page, "1501 Map 1501").focus();
  await page.keyboard.press("ArrowDown");
  await expect(button(page, "1503 Map 1503")).toBeFocused();
  await page.keyboard.press("End");
  await expect(button(page, "2000 Map 2000")).toBeInViewport();
  await expectSmall();
  await page.keyboard.press("Enter");
  await button(page, "Play").tap();
  await expect(page.locator(".card")).toContainText("Map 2000");
});

test("the picker shows bests, to watch and to race, marks one from older rules, and locks levels not reached", async ({
  page,
}) => {
  const { entries } = runnerFormat.read(readFileSync("levels/builtin.txt", "utf8"));
  const best = (index, rulesVersion, moves) => ({
    [`best/runner/${levelKey(runnerFormat, entries[index].level)}/${rulesVersion}`]: {
      version: 1,
      data: { rulesVersion, seed: 1, moves, ticks: 600 },
    },
  });
  await page.goto("#/runner/levels");
  await plantRecords(page, {
    ...best(0, runnerGame.rulesVersion, recordedWins("builtin")[0].moves),
    ...best(1, 0, "left:600"),
    "progress/runner/built-in": { version: 1, data: { highest: 2, bestScore: 0 } },
  });
  await expect(page.getByRole("heading", { level: 2 }).first()).toHaveText("The Old Mine · 3/18 medals");
  await expect(cells(page).first()).toHaveAccessibleName(/^1 .* Medals: Unaided, Under par, Beat the coach 0:13\.0$/);
  await expectAccessible(page);
  await cells(page).nth(1).tap();
  await expect(page.getByRole("dialog")).toContainText("Best, from older rules 0:10.0");
  await expect(link(page, "Watch best")).toHaveCount(0);
  await button(page, "Close").tap();

  await cells(page).nth(3).tap();
  await expect(page.getByRole("dialog")).toContainText("Locked. Win level 3 first.");
  await expect(button(page, "Play")).toHaveCount(0);
  await button(page, "Close").tap();

  await cells(page).first().tap();
  await expectAccessible(page);
  await link(page, "Watch best").tap();
  await page.getByRole("slider", { name: "Position" }).waitFor();
  await page.goBack();
  await button(page, "Race ghost").tap();
  await expect(page.locator(".card")).toContainText("Race the ghost");
});

test("a Sokoban collection typed into the text box is kept on going back, and becomes a Puzzle Pits series", async ({
  page,
}) => {
  await page.goto("#/pits/packs");
  await button(page, "Paste text").tap();
  await page.getByRole("textbox").fill("Not a level");
  await button(page, "Preview").tap();
  await expect(page.getByRole("alert")).toContainText("No level was found");
  await expectAccessible(page);
  await page.getByRole("textbox").fill("; Nudge\n######\n#@ $.#\n######\n\n; Pair\n#######\n#.$@$.#\n#######\n");
  await button(page, "Preview").tap();
  await expect(cells(page)).toHaveText(["1 Nudge No problems", "2 Pair No problems"]);
  await expect(page.getByRole("group", { name: "Rules" })).toHaveCount(0);
  await page.goBack();
  await expect(page.getByRole("textbox")).toHaveValue(/^; Nudge\n.*; Pair\n/s);
  await button(page, "Preview").tap();
  await button(page, "Import").tap();
  await link(page, "Levels").tap();
  await expect(button(page, "Series: Pasted levels")).toBeVisible();
  await cells(page).last().tap();
  await button(page, "Play").tap();
  await expect(page.locator(".level-name")).toContainText("Pair");
});
