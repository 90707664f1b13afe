import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { button, expect, hide, plantRecords, readyOffline, test } from "./support/fixtures.ts";
import { keyboardOf, playScript, useSteppedDisplay } from "./support/player.ts";
import { bar, startGame } from "./support/runner.ts";

const NEW_TITLE = "Gold Runner, version B";
let versionB: string;

test.describe.configure({ mode: "default" });

// A real second build, in which every script has a new name.
test.beforeAll(async () => {
  versionB = mkdtempSync(join(tmpdir(), "gold-runner-"));
  const retitle = { name: "retitle", transformIndexHtml: (html) => html.replace(/<title>.*</, `<title>${NEW_TITLE}<`) };
  const renamed = { output: { hashCharacters: "hex" as const } };
  await build({ logLevel: "error", plugins: [retitle], build: { outDir: versionB, rolldownOptions: renamed } });
});

test.afterAll(() => rmSync(versionB, { recursive: true }));

test.beforeEach(({ context }) => useSteppedDisplay(context));

const comeBackTo = (page) => hide(page, false);

test("an update is offered during the first visit, and loads with saves intact", async ({ page, server }) => {
  await page.goto("");
  await button(page, "Sound").click();
  await readyOffline(page);
  server.swap(versionB);
  await comeBackTo(page);
  await button(page, "Update").click();
  await expect(page).toHaveTitle(NEW_TITLE);
  await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "false");
  await expect(button(page, "Update")).toBeHidden();
});

test("an update accepted in one tab never interrupts play in another", async ({ page, context, server }) => {
  await page.goto("");
  await readyOffline(page);
  await plantRecords(page, { "progress/runner/built-in": { version: 1, data: { highest: 2, bestScore: 4500 } } });
  const playing = await context.newPage();
  await startGame(playing, "Practice");
  await playScript(playing, keyboardOf(playing), "up:61");
  await playing.waitForLoadState("networkidle");

  server.swap(versionB);
  await comeBackTo(page);
  await expect(button(page, "Update")).toBeVisible();
  await expect(playing.locator(".update")).toBeHidden();
  await button(page, "Update").click();
  await expect(page).toHaveTitle(NEW_TITLE);
  await expect(bar(page)).toContainText("BEST 004500");

  await expect(playing).toHaveTitle("Gold Runner");
  await expect(playing.locator(".play")).toHaveAttribute("data-phase", "playing");
  await expect(bar(playing)).toContainText("TIME 0:01");
  // The old version's files are gone, but its solver and its other screens must still work.
  await button(playing, "Show me").click();
  await expect(playing.getByText("Move to take over")).toBeVisible({ timeout: 40_000 });
  await playing.goto("#/pits/edit/mine");
  await expect(playing.locator("main.editor")).toBeVisible();
  await expect(playing.locator(".update")).toBeHidden();
  await playing.goto("#/games");
  await expect(playing.locator(".game-card")).toHaveCount(3);
  await button(playing, "Update").click();
  await expect(playing).toHaveTitle(NEW_TITLE);
});
