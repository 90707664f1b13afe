import { button, expect, test } from "./support/fixtures.ts";
import { openWithLevels } from "./support/games.ts";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const stepsIn = (page) => page.evaluate("navigation.currentEntry.index");

test("leaving a screen unwinds the history, so the browser's Back never leads in again", async ({ page }) => {
  await page.goto("");
  const start = await stepsIn(page);
  for (const visit of [
    [link(page, "Settings"), button(page, "Back")],
    [button(page, "Play"), button(page, "Pause"), button(page, "Quit")],
    [
      link(page, "More games"),
      page.getByRole("link", { name: /Cave-In/ }),
      button(page, "Games"),
      button(page, "Back"),
    ],
  ]) {
    for (const control of visit) await control.click();
    await link(page, "More games").waitFor();
    expect(await stepsIn(page)).toBe(start);
  }
});

test("the browser's Back leads from test play to the editor, and then out", async ({ page }) => {
  await page.goto("#/runner/packs");
  await button(page, "New pack").click();
  await button(page, "Test").click();
  await page.locator("main.play").waitFor();
  await page.evaluate("history.back()");
  await expect(page.locator("main.editor")).toBeVisible();
  await page.evaluate("history.back()");
  await expect(button(page, "New pack")).toBeVisible();
});

test("a level named by its number shows the number once", async ({ page }) => {
  await openWithLevels(page, "cave", "; 1\n####\n#&$#\n####\n");
  await expect(page.locator(".stepper p")).toHaveText("Cave 1");
  await button(page, "Play").click();
  await expect(page.locator(".level-name")).toHaveText("Cave 1 Cave-In");
});

test("in a browser without the Navigation API, every screen can still be left", async ({ page }) => {
  await page.addInitScript("delete window.navigation; window.navigation = undefined");
  await page.goto("");
  await page.getByRole("link", { name: "Settings" }).click();
  await button(page, "Back").click();
  await button(page, "Play").click();
  await button(page, "Pause").click();
  await button(page, "Quit").click();
  await expect(button(page, "Practice")).toBeVisible();
});
