import { mapOf, openEditor, press } from "./support/editor.ts";
import { button, expect, PHONE, settled, storedIn, test } from "./support/fixtures.ts";
import { fakeGamepad } from "./support/gamepad.ts";
import { bar, dialog, openWithLevels, pass, startPlaying } from "./support/games.ts";
import { centreOf, frames, useSteppedDisplay } from "./support/player.ts";

const GEM_HALL = "ground\n.rg......o\nobjects\n@.......$.\n";
const binding = (page, name) => page.getByRole("button", { name: new RegExp(`^${name} `) });

async function bind(page, name, key) {
  await binding(page, name).click();
  await settled(page);
  await page.keyboard.press(key);
  await expect(page.getByRole("dialog")).toBeHidden();
}

test.beforeEach(({ page }) => useSteppedDisplay(page));

test("chosen keys hold in menus and in the editor's test, and its Number field can be left or cancelled", async ({
  page,
}) => {
  await page.goto("#/runner/settings");
  await bind(page, "Pause", "KeyO");
  await bind(page, "Dig left", "KeyT");
  await bind(page, "Dig left", "Enter");
  await expect(binding(page, "Dig left")).not.toContainText("Enter");
  await binding(page, "Pause").click();
  await button(page, "Remove P").click();

  await openEditor(page, "runner");
  await press(page, "KeyT");
  await page.locator("main.play").waitFor();
  await press(page, "KeyT KeyO KeyP KeyT");
  await expect(dialog(page, "Paused")).toBeVisible();
  await press(page, "KeyO");
  await expect(page.locator("main.play")).not.toHaveAttribute("data-phase", "paused");
  await press(page, "Escape");
  await button(page, "Back to editor").click();

  for (const name of ["Levels", "Copy", "Levels", "Copy", "Levels"]) await button(page, name).click();
  const number = page.getByRole("textbox", { name: "Number" });
  await number.fill("1");
  await press(page, "Escape");
  await expect(number).toHaveValue("3");
  const third = await page.evaluate(() => location.hash);
  await page.locator(".level-grid button").nth(1).click();
  await button(page, "Levels").click();
  await number.fill("3");
  await page.locator(".level-grid button").nth(2).click();
  await expect(mapOf(page)).toBeVisible();
  await expect.poll(() => page.evaluate(() => location.hash)).toBe(third);
});

test("Puzzle Pits has its manual's letters and mouse buttons, and undoes by a German Z", async ({ page }) => {
  await openWithLevels(page, "pits", GEM_HALL);
  for (const [key, route] of Object.entries({ i: /help$/, n: /levels$/, e: /edit\/own/ })) {
    await button(page, "Play").waitFor();
    await press(page, key);
    await expect(page).toHaveURL(route);
    await page.locator("main:not(.title)").waitFor();
    await page.goBack();
  }
  await button(page, "Play").waitFor();
  await press(page, "g");
  await page.locator("main.play").waitFor();
  await frames(page, 2);
  const { x, y, width, height } = await page.locator(".board-surface").boundingBox();
  for (const [side, moves] of Object.entries({ left: "MOVES 1 ", right: "MOVES 5 " })) {
    await settled(page);
    await page.mouse.click(x + width * 0.55, y + height / 2, { button: side });
    await pass(page, 1);
    await expect(bar(page)).toContainText(moves);
  }
  const cdp = await page.context().newCDPSession(page);
  for (const type of ["keyDown", "keyUp"]) await cdp.send("Input.dispatchKeyEvent", { type, key: "z", code: "KeyY" });
  await expect(bar(page)).toContainText("MOVES 1 ");
});

test("a gamepad alone wakes the sound, uses gems, answers no results by mistake, and cancels a remapping", async ({
  page,
}) => {
  const pad = await fakeGamepad(page);
  await page.addInitScript(`
    window.AudioContext = class extends AudioContext { woken = (window.isWoken = true) };
    performance.now = () => window.clock ?? 0;
  `);
  const play = async (names) => {
    for (const name of names.split(" ")) await pad.press(name).then(() => pass(page, 0.2));
  };
  await openWithLevels(page, "pits", GEM_HALL);
  await button(page, "Play").waitFor();
  await pad.connect();
  await pad.press("A");
  await page.locator("main.play").waitFor();
  expect(await page.evaluate("window.isWoken")).toBe(true);
  await play("Right Right L1 X");
  await expect(page.getByRole("button", { name: /^Green gem/ })).toHaveAttribute("aria-pressed", "true");
  await expect(page.locator(".item-bar")).toContainText("Pad L1 picks, Pad X uses");
  await play("X Right Right Right Right Right Right");
  await pass(page, 2);
  await settled(page);
  await pad.press("A B");
  await expect(page.locator("dialog.triumph")).toBeVisible();
  await page.evaluate("clock = 1000");
  await pad.press("B");
  await button(page, "Play").waitFor();

  await page.goto("#/pits/settings");
  for (const name of ["A", "B"]) {
    await binding(page, "Look").click();
    await settled(page);
    await pad.press(name);
    await expect(page.getByRole("dialog")).toBeHidden();
  }
  expect((await storedIn(page, "setting")).filter(({ keys }) => keys)).toEqual([]);
  await binding(page, "Look").click();
  await settled(page);
  await pad.press("Down Right");
  await expect(button(page, "Use Pad A")).toHaveCSS("outline-style", "solid");
  await pad.press("A");
  await expect(binding(page, "Wait")).toContainText("Pad Y");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("buttons work while the other thumb is on the pad", async ({ page }) => {
    await openWithLevels(page, "pits", GEM_HALL);
    await startPlaying(page);
    await settled(page);
    const cdp = await page.context().newCDPSession(page);
    const send = (type, ...touchPoints) => cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
    const thumb = { id: 0, ...(await centreOf(page.locator('[data-command="left"]'))) };
    await send("touchStart", thumb);
    const tapBeside = async (name) => {
      await settled(page);
      const finger = { id: 1, ...(await centreOf(button(page, name))) };
      await send("touchStart", thumb, finger);
      await send("touchEnd", finger);
      await pass(page, 0.5);
    };
    await tapBeside("Wait");
    await expect(bar(page)).toContainText("MOVES 1 ");
    await tapBeside("Restart");
    await expect(bar(page)).toContainText("MOVES 0 ");
    await tapBeside("Pause");
    await expect(dialog(page, "Paused")).toBeVisible();
    await tapBeside("Resume");
    await expect(page.getByRole("dialog")).toBeHidden();
  });
});
