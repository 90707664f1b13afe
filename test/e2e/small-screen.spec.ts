import { draw, expectSaved, mapOf, openEditor, storedTexts } from "./support/editor.ts";
import { button, expect, FILL_STORAGE, PHONE, test } from "./support/fixtures.ts";

test.use({ ...PHONE, viewport: { width: 568, height: 320 } });

const SIZE = [28, 16];

test("the editor on a narrow phone: its map, names, rules, warnings, and moving a level", async ({ page }) => {
  await openEditor(page, "runner");
  const map = await mapOf(page).boundingBox();
  expect(Math.min(map.width / 28, map.height / 16)).toBeGreaterThan(12);

  await draw(page, SIZE, "Gold", [5, 5]);
  await button(page, "Share").tap();
  await expect(page.getByRole("dialog", { name: "Share with errors?" })).toContainText("cannot be reached");
  await button(page, "Cancel").tap();

  await button(page, "Details").tap();
  await page.getByLabel("Name").fill("A name that goes on far too long");
  await expect(page.getByText("only 23 characters fit")).toBeVisible();
  await button(page, "Classic").tap();
  await button(page, "Close").tap();

  await button(page, "Levels").tap();
  for (const name of ["M", ""]) await page.getByLabel("Pack").fill(name);
  await button(page, "New").tap();
  await expect.poll(async () => (await storedTexts(page, "runner"))[1]).toContain("rules: classic");

  await button(page, "Levels").tap();
  await expect(page.getByLabel("Pack")).toHaveValue("My levels");
  await button(page, "Move").tap();
  await button(page, "A new pack").tap();
  await button(page, "Close").tap();
  await expect(page.locator(".toast")).toHaveText('Moved to "My levels 2".');
  const toast = await page.locator(".toast").boundingBox();
  expect([toast.y >= map.y, toast.y + toast.height <= map.y + map.height]).toEqual([true, true]);
  await expect.poll(() => storedTexts(page, "runner")).toHaveLength(1);
  await expectSaved(page, "runner").toContain("A name that goes on far");

  // A notice that would move the map waits for the stroke to end.
  await page.evaluate(FILL_STORAGE);
  await page.mouse.move(map.x + 50, map.y + 50);
  await page.mouse.down();
  await page.keyboard.press("Shift+ArrowLeft");
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 300)));
  expect(await mapOf(page).boundingBox()).toEqual(map);
  await page.mouse.up();
  await expect(page.getByRole("alert")).toContainText("storage is full");
});

test("help and settings suit the device, the rules and the game, and music has its own switch", async ({ page }) => {
  await page.addInitScript(`
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };`);
  await openEditor(page, "runner");
  await button(page, "Details").tap();
  await button(page, "Classic").tap();
  await button(page, "Close").tap();
  await button(page, "Test").tap();
  await expect.poll(() => page.evaluate("notes")).toBeGreaterThan(5);
  await button(page, "Pause").tap();
  await page.getByRole("switch", { name: "Music" }).tap();
  await expect(page.getByRole("switch", { name: "Sound" })).toBeChecked();
  await button(page, "How to play").tap();
  const help = page.getByRole("dialog", { name: "How to play" });
  for (const words of ["you cannot climb out", "Dig left", "Rewind In Practice"])
    await expect(help).toContainText(words);
  await expect(help.locator("kbd")).toHaveCount(0);

  await page.goto("#/pits/settings");
  const fullScreen = page.getByRole("switch", { name: "Full screen" });
  await fullScreen.tap();
  await expect(fullScreen).toBeChecked();
  await page.evaluate(() => document.exitFullscreen());
  await expect(fullScreen).not.toBeChecked();
  await expect(page.getByText(/^(Speed|Moving)$/)).toHaveCount(0);

  await button(page, "Reset progress").tap();
  await button(page, "Reset").tap();
  await expect(page.getByText("Progress reset.")).toBeInViewport();
});
