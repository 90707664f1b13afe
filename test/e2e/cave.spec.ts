import { button, expect, PHONE, test } from "./support/fixtures.ts";
import {
  bar,
  dialog,
  expectAccessible,
  goOffline,
  openWithLevels,
  pass,
  startPlaying,
  tapScript,
} from "./support/games.ts";
import { KEYS, keyboardOf, recordedWins, thumbsOf, useSteppedDisplay } from "./support/player.ts";

const SEALED = "; Sealed\n&!.#$\n.$.##\n";
const MANUAL_KEYS = { left: "KeyA", right: "KeyS", up: "KeyP", down: "KeyL", blast: "ControlLeft" };

const play = (page, hands, script) => tapScript(page, hands, script, 8);

test.beforeEach(({ page }) => useSteppedDisplay(page));

test("the first cave is won offline with the manual's keys, and opens the second", async ({ page, server }) => {
  await page.goto("#/cave");
  await goOffline(page, server);
  await startPlaying(page);
  await play(page, keyboardOf(page, MANUAL_KEYS), recordedWins("cave")[0].moves.replaceAll(/ ?wait(:\d+)?/g, ""));
  await pass(page, 2);
  await button(page, "Next cave").click();
  await expect(bar(page)).toContainText("CAVE 2 SCORE 000515");
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor();
  await expectAccessible(page);
  await button(page, "Quit").click();
  await expect(bar(page)).toContainText("WON 1/4 BEST 000515");
  await expectAccessible(page);
  await page.getByRole("link", { name: "How to play" }).click();
  await page.locator(".tips").first().waitFor();
  await expectAccessible(page);
});

test("Ctrl+Z only undoes, and a held Ctrl blasts once and steers with the letters instead of reaching the browser", async ({
  page,
}) => {
  await openWithLevels(page, "cave", "&!!...\n......\n.....$\n");
  await startPlaying(page);
  await play(page, keyboardOf(page), "right:2");
  await page.evaluate("leaked = []; addEventListener('keydown', (e) => e.defaultPrevented || leaked.push(e.code))");
  await page.keyboard.down("ControlLeft");
  await pass(page, 1);
  await page.keyboard.press("KeyZ");
  await page.keyboard.up("ControlLeft");
  await pass(page, 1);
  await expect(bar(page)).toContainText("SCORE 000005 GOLD 1 TNT 1");
  await play(page, keyboardOf(page), "right");
  await page.keyboard.down("ControlRight");
  await play(page, keyboardOf(page, MANUAL_KEYS), "left");
  await pass(page, 1);
  await expect(bar(page)).toContainText("TNT 1");
  await play(page, keyboardOf(page, MANUAL_KEYS), "down up down:2 right:4");
  await expect(bar(page)).toContainText("GOLD 0");
  expect(await page.evaluate("leaked")).toEqual([]);
});

test("Space still blasts after a button has been clicked, and takes back a loss", async ({ page }) => {
  await openWithLevels(page, "cave", SEALED);
  await startPlaying(page);
  await button(page, "Restart").click();
  await pass(page, 0.2);
  await play(page, keyboardOf(page, { ...KEYS, blast: "Space" }), "right blast");
  await expect(page.getByRole("alert")).toContainText("You blew up the gold!");
  await pass(page, 2);
  await page.keyboard.press("Space");
  await expect(bar(page)).toContainText("GOLD 2 TNT 1");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("offline, blown-up gold is undone and the last cave won by touch", async ({ page, server }) => {
    await openWithLevels(page, "cave", SEALED);
    await goOffline(page, server);
    await startPlaying(page);
    const thumbs = await thumbsOf(page);
    await play(page, thumbs, "right blast");
    const loss = page.getByRole("alert");
    await expect(loss.getByRole("button")).toHaveText(["Undo", "Restart"]);
    await expectAccessible(page);
    await button(loss, "Undo").tap();
    await play(page, thumbs, "down right up blast right:2");
    await pass(page, 2);
    await expect(dialog(page, "You win!")).toContainText("Score 000125");
    await expectAccessible(page);
  });
});
