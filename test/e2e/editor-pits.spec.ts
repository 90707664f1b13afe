import { draw, expectSaved, mapOf, openEditor, press } from "./support/editor.ts";
import { button, expect, test } from "./support/fixtures.ts";
import { dialog } from "./support/games.ts";
import { frames, keyboardOf, letLevelEnd, playScript, useSteppedDisplay } from "./support/player.ts";

const SIZE = [21, 21];
const programBox = (page) => page.getByRole("textbox", { name: "Program" });

test("a switch whose changes are drawn opens the way in test play, and Back from a drawing asks", async ({ page }) => {
  await useSteppedDisplay(page);
  await openEditor(page, "pits");
  await draw(page, SIZE, "Wall", [11, 10]);
  await draw(page, SIZE, "Switch", [9, 10]);
  await draw(page, SIZE, "Program", [9, 10]);
  await programBox(page).fill("ON#:MAP#*:OFF#:APPEAR#*");
  await button(page, "Draw the changes").click();
  await draw(page, SIZE, "Eraser", [11, 10]);
  await button(page, "Done").click();
  await expect(page.getByRole("heading", { name: "Change 2" })).toBeVisible();
  await draw(page, SIZE, "Box", [8, 8]);
  await page.goBack();
  await button(dialog(page, "Discard this drawing?"), "Cancel").click();
  await button(page, "Back").click();
  await button(dialog(page, "Discard this drawing?"), "Cancel").click();
  await button(page, "Done").click();
  await expectSaved(page, "pits").toContain("program 10,11 ON#:MAP#12,11,99:OFF#:APPEAR#9,9,50\n");
  await expectSaved(page, "pits").toContain("#.@.$#..#");

  await button(page, "Test").click();
  await frames(page, 2);
  await playScript(page, keyboardOf(page), "right:2 wait:20 right:2 wait:20 right:2 wait:20");
  await letLevelEnd(page);
  await button(page, "Back to editor").click();
  await expect(page.getByText("Proven.")).toBeVisible();
});

test("a wrong program is explained as it is typed, keeps its text, and can be deleted and restored", async ({
  page,
}) => {
  await openEditor(page, "pits");
  await press(page, "9 Enter");
  await programBox(page).pressSequentially("ON#:\nTEXT{Hi}");
  await expect(page.getByRole("dialog")).toContainText("Line 2, column 5: TEXT needs a # after it.");
  await expectSaved(page, "pits").toContain("program 11,11 ON#:\n  TEXT{Hi}");
  await button(page, "Delete").click();
  await expectSaved(page, "pits").not.toContain("program");
  await press(page, "ArrowUp Enter");
  await programBox(page).press("F10");
  await expectSaved(page, "pits").toContain("program 11,10 ON#:\n  TEXT{Hi}");
});

test("a password is asked for on a later visit, and not before", async ({ page }) => {
  await openEditor(page, "pits");
  await button(page, "Details").click();
  await page.getByLabel("Password").pressSequentially("Cask");
  await button(page, "Close").click();
  await button(page, "Back").click();
  await page.getByRole("link", { name: "Edit" }).click();
  await expect(mapOf(page)).toBeVisible();
  await expectSaved(page, "pits").toContain("password Cask");

  await page.reload();
  await page.getByLabel("Password").fill("keg");
  await button(page, "Unlock").click();
  await expect(page.getByRole("alert")).toHaveText("That is not the password.");
  await expect(mapOf(page)).toHaveCount(0);
  await page.getByLabel("Password").fill("cask");
  await button(page, "Unlock").click();
  await expect(mapOf(page)).toBeVisible();
});
