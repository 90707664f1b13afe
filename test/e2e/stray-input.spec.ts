import { mapOf, openEditor } from "./support/editor.ts";
import { button, expect, PHONE, settled, test } from "./support/fixtures.ts";
import { dialog, openWithLevels } from "./support/games.ts";
import { centreOf } from "./support/player.ts";

test.use({ ...PHONE, deviceScaleFactor: 1 });

// The page's clock is the test's, so that "150 ms later" holds on a busy machine.
test.beforeEach(async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    const pressed = [];
    Object.assign(window, { pressed });
    const note = ({ target }) => target.matches("html, body, dialog") || pressed.push(target.outerHTML.slice(0, 80));
    for (const type of ["pointerdown", "click"]) document.addEventListener(type, note, true);
  });
});

const stopClock = async (page) => page.clock.pauseAt((await page.evaluate("Date.now()")) + 5000);

async function tap(page, control) {
  const { x, y } = await centreOf(control);
  await page.touchscreen.tap(x, y);
  return { x, y };
}

async function expectTapIgnored(page, { x, y }) {
  await page.evaluate("pressed.length = 0");
  await page.touchscreen.tap(x, y);
  await page.clock.resume();
  await settled(page);
  expect(await page.evaluate("pressed")).toEqual([]);
}

/** The second tap must reach nothing at all, so that the test does not depend on what happens to lie there. */
async function doubleTap(page, control, next) {
  await control.scrollIntoViewIfNeeded();
  await settled(page);
  await stopClock(page);
  const place = await tap(page, control);
  await next.waitFor();
  await page.clock.runFor(150);
  await expectTapIgnored(page, place);
  await expect(next).toBeVisible();
}

test("a double tap does nothing to what it opens or uncovers in the editor and among packs", async ({ page }) => {
  await openEditor(page, "runner");
  await button(page, "Levels").tap();
  await button(page, "Copy").tap();
  await button(page, "Levels").tap();
  await doubleTap(page, page.locator("dialog .cells button").first(), page.locator("main.editor:not(:has(dialog))"));
  await expect(button(page, "Undo")).toBeDisabled();

  await button(page, "Test").tap();
  await button(page, "Pause").tap();
  await doubleTap(page, button(page, "Back to editor"), mapOf(page));

  await button(page, "Back").tap();
  await doubleTap(page, button(page, "Remove"), page.getByRole("dialog"));
});

test("a double tap on Continue gives up no man", async ({ page }) => {
  await page.setViewportSize({ width: 667, height: 375 });
  await page.goto("");
  await button(page, "Play").tap();
  await page.locator('[data-command="right"]').tap();
  await button(page, "Pause").tap();
  await page.goto("#/runner");
  await doubleTap(page, page.getByText(/^Continue/).first(), page.locator("main.play"));
});

test("taps on one key all count, but not one more as the results open", async ({ page }) => {
  await openWithLevels(page, "pits", "######\n#@ $.#\n######\n", "#####\n#@$.#\n#####\n");
  await button(page, "Play").tap();
  await button(page, "Pause").tap();
  await doubleTap(page, button(page, "Resume"), page.locator("main.play:not(:has(dialog))"));

  await stopClock(page);
  const beside = await centreOf(page.locator('[data-command="up"]'));
  for (let move = 0; move < 2; move++) {
    await tap(page, page.locator('[data-command="right"]'));
    await page.clock.runFor(150);
  }
  const results = page.getByRole("dialog");
  for (let step = 0; step < 40 && !(await results.isVisible()); step++) await page.clock.runFor(100);
  await expect(results).toContainText("complete");
  await expectTapIgnored(page, beside);
  await doubleTap(page, results.getByRole("button").last(), page.locator("main.title"));
});

test("Enter, held or pressed twice, works one screen, and the first move of a level counts at once", async ({
  page,
}) => {
  await page.goto("");
  await button(page, "Play").focus();
  await stopClock(page);
  await page.keyboard.press("Enter");
  await page.locator(".card").waitFor();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".play")).toHaveAttribute("data-phase", "playing");

  await page.keyboard.press("Escape");
  await dialog(page, "Paused").getByRole("button", { name: "Settings" }).focus();
  await page.keyboard.press("Enter");
  await expect(button(page, "Close")).toBeFocused();
  await page.clock.runFor(150);
  await page.keyboard.down("Enter");
  await page.clock.runFor(1000);
  // With the key still down, this is a repeat.
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(dialog(page, "Settings")).toBeVisible();
  await page.keyboard.press("Enter");
  await expect(dialog(page, "Settings")).toBeHidden();
});

test("one more press of Up, as the results open, leaves the focus on the main button", async ({ page }) => {
  await openWithLevels(page, "pits", "###\n#.#\n#$#\n#@#\n###\n", "#####\n#@$.#\n#####\n");
  await button(page, "Play").tap();
  await page.locator("main.play").waitFor();
  await stopClock(page);
  await page.keyboard.press("ArrowUp");
  const results = page.getByRole("dialog");
  for (let step = 0; step < 40 && !(await results.isVisible()); step++) await page.clock.runFor(100);
  await page.evaluate("addEventListener('menucommand', (event) => pressed.push(event.detail)); pressed.length = 0");
  await page.keyboard.press("ArrowUp");
  await expect(results.locator(".primary")).toBeFocused();
  expect(await page.evaluate("pressed")).toEqual([]);
});
