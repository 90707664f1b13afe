import { button, expect, leftGames, PHONE, storedIn, test } from "./support/fixtures.ts";
import {
  bar,
  dialog,
  dragFinger,
  expectAccessible,
  openWithLevels,
  pass,
  startPlaying,
  tapScript,
} from "./support/games.ts";
import { frames, KEYS, keyboardOf, recordedWins, thumbsOf, useSteppedDisplay } from "./support/player.ts";

const level = (ground, objects, ...more) =>
  ["; Small", "ground", ...ground.split(" "), "objects", ...objects.split(" "), ...more, ""].join("\n");

const press = (page, script) =>
  tapScript(page, keyboardOf(page, { ...KEYS, wait: "Enter", undo: "KeyZ", redo: "KeyY" }), script, 9);

/** The middle of a tile, in a view that is so many tiles wide. */
async function tile(page, x, y, across = 7) {
  const box = await page.locator(".board-surface").boundingBox();
  return { x: box.x + ((x + 0.5) * box.width) / across, y: box.y + ((y + 0.5) * box.width) / across };
}

async function tapTile(page, ...place) {
  const { x, y } = await tile(page, ...place);
  await page.touchscreen.tap(x, y);
  await pass(page, 1);
}

async function startFirstLevel(page) {
  await page.goto("#/pits");
  await startPlaying(page);
}

test.use(PHONE);
test.beforeEach(({ page }) => useSteppedDisplay(page));

test("the first level is won by tapping, dragging and the keypad", async ({ page }) => {
  await startFirstLevel(page);
  await tapTile(page, 3, 0);
  await expect(dialog(page, "Message")).toContainText("Push a barrel onto every blue plate.");
  await button(page, "OK").tap();
  await tapTile(page, 3, 1);
  await expect(bar(page)).toContainText("MOVES 4 PUSHES 0");
  await expectAccessible(page);

  await dragFinger(page, await tile(page, 2, 2), await tile(page, 0, 2));
  await expect(page.locator(".toast")).toHaveText("No way found to push it there.");
  await dragFinger(page, await tile(page, 4, 2), await tile(page, 5, 1));
  await pass(page, 2);
  await expect(bar(page)).toContainText("PUSHES 2 PLATES 1/2");
  await dragFinger(page, await tile(page, 2, 2), await tile(page, 4, 3));
  await pass(page, 3);
  await tapTile(page, 3, 3);
  await tapScript(page, await thumbsOf(page), "right", 9);
  await pass(page, 2);
  await expect(dialog(page, "Level complete")).toContainText("Pushes 6");
  await expectAccessible(page);
});

test("a level is won by keys, and its best solution is kept without the bumps", async ({ page }) => {
  await startFirstLevel(page);
  await press(page, `right:3 ${recordedWins("pits")[0].moves}`);
  await pass(page, 2);
  await expect(dialog(page, "Level complete")).toContainText(
    /Time 0:0\d Moves 14 Pushes 6 Par 17 Best 14 moves.*Within par!/,
  );
  await expect.poll(() => storedIn(page, "runs")).toMatchObject([{ moves: recordedWins("pits")[0].moves }]);
});

test("held undo and redo repeat until they are let go", async ({ page }) => {
  await startFirstLevel(page);
  await press(page, "wait:9");
  await page.keyboard.down("KeyZ");
  await pass(page, 2);
  await page.keyboard.up("KeyZ");
  await expect(bar(page)).toContainText("MOVES 0");
  await button(page, "Redo").tap();
  await pass(page, 2);
  await expect(bar(page)).toContainText("MOVES 1");
  await (await thumbsOf(page)).down("redo");
  await pass(page, 2);
  await expect(bar(page)).toContainText("MOVES 9");
});

test("a question is asked again on resuming, answered, undone, redone and cancelled", async ({ page }) => {
  const program = "program 2,1 INPUT#{<b>Who?</b>}:IF$#{ME}:LET#R2=3:ELSE#:TEXT#{No.}:ENDIF#";
  await openWithLevels(page, "pits", level(".s..o", "@..$.", program));
  await startPlaying(page);
  await tapScript(page, await thumbsOf(page), "right", 9);
  await expect(dialog(page, "Question")).toContainText("<b>Who?</b>");
  await expect(page.getByLabel("Answer")).toBeFocused();
  await expectAccessible(page);
  await page.evaluate("dispatchEvent(new Event('blur'))");
  await expect.poll(() => storedIn(page, "games")).toMatchObject([{ moves: "right" }]);
  await page.reload();
  await button(page, "Resume").tap();

  await page.getByLabel("Answer").pressSequentially("me");
  await page.keyboard.press("Enter");
  await pass(page, 1);
  const gems = button(page, "Red gem: 3");
  await expect(gems).toBeVisible();
  await press(page, "undo");
  await expect(bar(page)).toContainText("MOVES 0");
  await expect(gems).toBeHidden();
  await press(page, "redo");
  await expect(gems).toBeVisible();
  await press(page, "undo right");
  await button(page, "Cancel").tap();
  await pass(page, 1);
  await expect(dialog(page, "Message")).toContainText("No.");
});

test("the results wait for a last message, and give the password", async ({ page }) => {
  await openWithLevels(page, "pits", level(".s", "@.", "program 2,1 PIC#{win}:TEXT#{Out!}:END#", "password OPEN"));
  await startPlaying(page);
  await press(page, "right");
  await pass(page, 3);
  await expect(page.getByRole("dialog")).toHaveText(/Out!/);
  await page.keyboard.press("Enter");
  await pass(page, 1);
  await expect(dialog(page, "You win!")).toContainText("Password OPEN");
});

test("gems are carried on, restored by a restart, kept by Stop and absent from a new game", async ({ page }) => {
  await openWithLevels(page, "pits", level(".b.o", "@.$."), level("o....", ".$@.."));
  await startPlaying(page);
  await press(page, "right:2");
  await pass(page, 2);
  await button(page, "Next level").tap();
  const gem = button(page, "Blue gem: 1");
  await gem.tap();
  await frames(page, 2);
  await expect(gem).toHaveAttribute("aria-pressed", "true");
  await press(page, "right");
  await expect(gem).toBeHidden();
  await button(page, "Restart").tap();
  await expect(gem).toHaveAttribute("aria-pressed", "false");
  await page.keyboard.press("NumpadDivide");
  await leftGames(page).tap();
  await expect(gem).toBeVisible();
  await page.keyboard.press("NumpadDivide");
  await button(page, "New game").tap();
  await button(page, "Replace").tap();
  await expect(page.locator(".level-name")).toContainText("Level 2");
  await expect(gem).toBeHidden();
});

test("Look scans a wide level by keys and by dragging, but not over empty space", async ({ page }) => {
  // A held key moves the eye on a timer. The clock takes over the frames too, so they are taken back.
  await page.clock.install();
  await useSteppedDisplay(page);
  const floor = ".".repeat(40);
  await openWithLevels(page, "pits", level(`${floor}::::::::::::::::::.o`, `@${floor.slice(1)}..................$.`));
  await startPlaying(page);
  /** A tap in the middle of the view walks to the eye. */
  const walkToEye = async () => {
    await pass(page, 1);
    await page.locator(".pits-surface").tap();
    await pass(page, 4);
  };
  await button(page, "Look").tap();
  const [from, to] = [await tile(page, 11, 0, 390 / 32), await tile(page, 1, 0, 390 / 32)];
  await dragFinger(page, from, to);
  await walkToEye();
  await expect(bar(page)).toContainText("MOVES 10");
  await page.keyboard.press("KeyL");
  await page.keyboard.down("ArrowRight");
  await page.clock.runFor(6000);
  await page.keyboard.up("ArrowRight");
  await expect(bar(page)).toContainText("MOVES 10");
  await walkToEye();
  await expect(bar(page)).toContainText("MOVES 39");
});

test("LURD is copied and pasted without a clipboard, and bad text is explained", async ({ page }) => {
  await page.addInitScript("Object.defineProperty(navigator, 'clipboard', { value: undefined })");
  await startFirstLevel(page);
  await press(page, "left down");
  await button(page, "Pause").tap();
  await button(page, "Copy LURD").tap();
  const moves = page.getByRole("textbox", { name: "Moves" });
  await expect(moves).toHaveValue("Ld");
  await button(page, "Close").tap();
  await button(page, "Paste LURD").tap();
  await moves.fill("ulx");
  await button(page, "Play from the start").tap();
  await expect(page.getByRole("alert")).toContainText('"ulx" is not a move');
  expect(await dialog(page, "LURD").evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await expectAccessible(page);
  await moves.fill("u3ld\nldRRRuluR");
  await button(page, "Play from the start").tap();
  await pass(page, 3);
  await expect(dialog(page, "Level complete")).toContainText("Moves 14");
  await expect(dialog(page, "Level complete")).toContainText("Assisted");
});

test("one Undo takes back a tapped walk, a restart, or a paste that does not win", async ({ page }) => {
  await openWithLevels(page, "pits", level("......o", "@....$."));
  await startPlaying(page);
  const expectMovesAfterUndo = async (count) => {
    await button(page, "Undo").tap();
    await frames(page, 1);
    await expect(bar(page)).toContainText(`MOVES ${count} `);
  };
  await press(page, "right");
  await tapTile(page, 4, 0);
  await expect(bar(page)).toContainText("MOVES 4 ");
  await expectMovesAfterUndo(1);

  await button(page, "Restart").tap();
  await expect(bar(page)).toContainText("MOVES 0 ");
  await expectMovesAfterUndo(1);

  await button(page, "Pause").tap();
  await button(page, "Paste LURD").tap();
  await page.getByRole("textbox", { name: "Moves" }).fill("rrl");
  await button(page, "Play from the start").tap();
  await pass(page, 2);
  await expect(page.locator(".toast")).toContainText("These moves do not win");
  await expect(bar(page)).toContainText("MOVES 3 ");
  await expectMovesAfterUndo(1);
  await expect(page.locator(".level-name")).not.toContainText("Assisted");
});

test("the title and the illustrated intro have no axe violations", async ({ page }) => {
  await page.goto("#/pits");
  await button(page, "Play").waitFor();
  await expectAccessible(page);
  await page.getByRole("link", { name: "How to play" }).tap();
  await button(page, "Next page (1/4)").tap();
  await expect(page.getByRole("region", { name: "The story" })).toContainText("Then the roof slid shut.");
  await expectAccessible(page);
});

test("on a short screen, a full item bar stays clear of Undo", async ({ page }) => {
  const gifts = [2, 3, 4, 5, 6, 7, 8].map((register) => `LET#R${register}=9`).join(":");
  await page.setViewportSize({ width: 740, height: 320 });
  await openWithLevels(page, "pits", level(".s..o", "@..$.", `program 2,1 ${gifts}`));
  await startPlaying(page);
  await press(page, "right");
  await expect(button(page, "Blue key: 9")).toBeVisible();
  const [tools, items] = await Promise.all([".tools", ".item-bar"].map((part) => page.locator(part).boundingBox()));
  expect(items.y).toBeGreaterThanOrEqual(tools.y + tools.height);
});
