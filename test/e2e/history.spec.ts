import { button, expect, test } from "./support/fixtures.ts";
import { dialog, openWithLevels } from "./support/games.ts";

const link = (page, name) => page.getByRole("link", { name, exact: true });
const stepsIn = (page) => page.evaluate("hiddenNavigation.currentEntry.index");
const back = (page) => page.evaluate("history.back()");

// The app must do without the Navigation API. Only the tests see it, to count entries.
test.beforeEach(({ page }) =>
  page.addInitScript("window.hiddenNavigation = navigation; window.navigation = undefined"),
);

test("leaving a screen unwinds the history, so the browser's Back never leads in again", async ({ page }) => {
  await page.goto("");
  const start = await stepsIn(page);
  for (const visit of [
    [link(page, "Settings"), button(page, "Back")],
    [button(page, "Play"), button(page, "Pause"), button(page, "Quit")],
    [link(page, "More"), page.getByRole("link", { name: /Cave-In/ }), button(page, "Games"), button(page, "Back")],
  ]) {
    for (const control of visit) await control.click();
    await link(page, "More").waitFor();
    await expect.poll(() => stepsIn(page)).toBe(start);
  }
});

test("the browser's Back leads from test play to the editor, and then out", async ({ page }) => {
  await page.goto("#/runner/packs");
  await button(page, "New pack").click();
  await button(page, "Test").click();
  await page.locator("main.play").waitFor();
  await back(page);
  await expect(page.locator("main.editor")).toBeVisible();
  await back(page);
  await expect(button(page, "New pack")).toBeVisible();
});

test("a level named by its number shows the number once", async ({ page }) => {
  await openWithLevels(page, "cave", "; 1\n####\n#&$#\n####\n");
  await expect(page.locator(".stepper p")).toHaveText("Cave 1");
  await button(page, "Play").click();
  await expect(page.locator(".level-name")).toHaveText("Cave 1 Cave-In");
});

test("Back closes one dialog at a time, and then leaves the game", async ({ page }) => {
  await page.goto("");
  const start = await stepsIn(page);
  for (const name of ["Play", "Pause", "Settings"]) await button(page, name).click();
  await dialog(page, "Settings").waitFor();
  await back(page);
  await expect(dialog(page, "Settings")).toBeHidden();
  await expect(dialog(page, "Paused")).toBeVisible();
  await back(page);
  await expect(dialog(page, "Paused")).toBeHidden();
  await expect(page.locator("main.play")).toBeVisible();
  await back(page);
  await expect(page.locator("main.title")).toContainText("Continue");
  expect(await stepsIn(page)).toBe(start);
});

test("a dialog that is open from a screen's first render takes one step, after a reload too", async ({ page }) => {
  await page.goto("");
  const start = await stepsIn(page);
  await button(page, "Play").click();
  await page.locator(".card").waitFor();
  await page.keyboard.press("ArrowRight");
  await button(page, "Pause").click();
  await dialog(page, "Paused").waitFor();
  await page.reload();
  await dialog(page, "Paused").waitFor();
  expect(await stepsIn(page)).toBe(start + 2);
  await page.evaluate("history.go(-2)");
  await page.locator("main.title").waitFor();
  await page.evaluate("history.forward()");
  await button(page, "Pause").click();
  await expect.poll(() => stepsIn(page)).toBe(start + 2);
  await button(page, "Quit").click();
  await expect.poll(() => stepsIn(page)).toBe(start);
});

test("a dialog that changes the address, or that a reload closes, leaves no step behind", async ({ page }) => {
  await page.goto("#/runner/packs");
  const start = await stepsIn(page);
  await button(page, "New pack").click();
  await button(page, "Levels").click();
  const first = page.url();
  await button(page, "Copy").click();
  await expect(page).not.toHaveURL(first);
  await expect.poll(() => stepsIn(page)).toBe(start + 1);

  // The address is replaced under the sheet, which stays open.
  await button(page, "Levels").click();
  const second = page.url();
  await button(page, "Delete").click();
  await page
    .getByRole("dialog", { name: /^Delete/ })
    .getByRole("button", { name: "Delete" })
    .click();
  await expect(page).not.toHaveURL(second);
  await expect(dialog(page, "Levels")).toBeVisible();
  await expect.poll(() => stepsIn(page)).toBe(start + 2);

  await page.reload();
  await page.locator("main.editor").waitFor();
  await back(page);
  await expect(button(page, "New pack")).toBeVisible();
  expect(await stepsIn(page)).toBe(start);
});
