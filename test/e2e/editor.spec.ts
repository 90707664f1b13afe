import AxeBuilder from "@axe-core/playwright";
import { draw, expectSaved, mapOf, openEditor, placeOf, press, storedTexts, touch } from "./support/editor.ts";
import { button, expect, FILL_STORAGE, PHONE, plantRecords, storedIn, test } from "./support/fixtures.ts";
import {
  centreOf,
  frames,
  keyboardOf,
  letLevelEnd,
  playScript,
  thumbsOf,
  useSteppedDisplay,
} from "./support/player.ts";

const RUNNER = [28, 16];
const CAVE = [16, 16];
const check = (page) => page.locator(".status .check");

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a level is drawn, named, won and shared by touch, and its link opens in a fresh profile", async ({
    page,
    browser,
  }) => {
    const name = "<img src onerror=a()>";
    await useSteppedDisplay(page);
    await page.addInitScript(() => Object.assign(navigator, { share: ({ url }) => Object.assign(window, { url }) }));
    await openEditor(page, "runner");
    const swipe = async (...tiles) =>
      touch(page, ...(await Promise.all(tiles.map(async (tile) => [await placeOf(page, RUNNER, tile)]))));
    await button(page, "Gold").tap();
    await swipe([24, 13], [25, 13]);
    await button(page, "Start").tap();
    await swipe([22, 13]);
    await button(page, "Eraser").tap();
    await swipe([13, 13]);
    await expectSaved(page, "runner").toContain(`\n${"&.$$S.".padStart(28, ".")}\n`);
    await button(page, "Details").tap();
    await page.getByLabel("Name").fill(name);
    await button(page, "Close").tap();
    await expect(page.getByRole("heading", { level: 1 })).toContainText(name);

    await button(page, "Test").tap();
    await playScript(page, await thumbsOf(page), "right:48 up:220");
    await letLevelEnd(page);
    await button(page, "Back to editor").tap();
    await expect(check(page)).toContainText("Proven");
    await expect(button(page, "Undo")).toBeEnabled();

    await button(page, "Share").tap();
    await expect.poll(() => page.evaluate("window.url")).toContain("#/shared/");
    const link = await page.evaluate("window.url");
    const friend = await (await browser.newContext(PHONE)).newPage();
    await friend.goto(String(link));
    await expect(friend.getByRole("heading", { level: 1 })).toContainText(name);
    await expect(friend.locator(".bar")).toContainText(/GOLD\s*2/);
    expect([await page.locator("img").count(), await friend.locator("img").count()]).toEqual([0, 0]);
    await friend.context().close();
  });

  test("a pinch zooms without drawing, and the overview moves the view", async ({ page }) => {
    await openEditor(page, "runner");
    const { x, y } = await centreOf(mapOf(page));
    const apart = (gap) => [
      { x: x - gap, y },
      { x: x + gap, y },
    ];
    await touch(page, apart(20), apart(60), apart(120));
    await expect(button(page, "Undo")).toBeDisabled();
    await page.getByRole("img", { name: "Overview" }).tap({ position: { x: 2, y: 2 } });
    await mapOf(page).tap({ position: { x: 90, y: 30 } });
    await expectSaved(page, "runner").toMatch(/^;\n\.#\.\./);
  });

  test("no editor has an axe violation or a small target", async ({ page }) => {
    const audit = async () => {
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      const sides = await page
        .locator("button, input")
        .evaluateAll((all) => all.flatMap(({ offsetWidth, offsetHeight }: HTMLElement) => [offsetWidth, offsetHeight]));
      expect(Math.min(...sides)).toBeGreaterThanOrEqual(48);
    };
    for (const [game, sheet] of [
      ["runner", "Levels"],
      ["cave", "Details"],
      ["pits", "Program"],
    ]) {
      await openEditor(page, game);
      await button(page, sheet).waitFor();
      await audit();
      await button(page, sheet).tap();
      if (sheet === "Program") await mapOf(page).tap();
      await page.getByRole("dialog").waitFor();
      await audit();
    }
  });
});

test("the keyboard alone draws, undoes and redoes, and the work survives a reload", async ({ page }) => {
  await openEditor(page, "runner");
  await press(page, "3 l Space ArrowDown ArrowDown ArrowDown ArrowDown ArrowDown Space");
  await press(page, "p 4 ArrowUp ArrowRight");
  await page.keyboard.down("Space");
  await press(page, "ArrowRight ArrowRight");
  await page.keyboard.up("Space");
  await press(page, "Delete");
  await expectSaved(page, "runner").toMatch(/(\.H\.+S\.\n\.+){4}\.H--\..*\n.*\$H\./);
  await press(page, "Control+z z");
  await expectSaved(page, "runner").not.toContain("-");
  await press(page, "y");
  await expectSaved(page, "runner").toContain("H---.");
  await page.reload();
  await expect(mapOf(page)).toBeFocused();
  await press(page, "Shift+ArrowLeft");
  await expectSaved(page, "runner").toContain(`\n${".".repeat(13)}H---`);
  await press(page, "t");
  await expect(page.getByText("Test play").first()).toBeVisible();
  await press(page, "t");
  await expect(button(page, "Undo")).toBeEnabled();
});

test("a stroke outlasts an immediate reload as one level, even with storage full", async ({ page, context }) => {
  const expectOneLevel = async (problems) => {
    await expect(check(page)).toContainText(problems);
    await button(page, "Levels").click();
    await expect(page.locator(".level-grid button")).toHaveCount(1);
    await button(page, "Close").click();
  };
  await openEditor(page, "runner");
  await draw(page, RUNNER, "Gold", [5, 5]);
  await page.reload();
  await expectOneLevel("1 problem");

  await context.addInitScript(FILL_STORAGE);
  await page.evaluate(FILL_STORAGE);
  await draw(page, RUNNER, "Gold", [7, 5]);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await expectOneLevel("2 problems");
});

test("Clear asks, and can be undone after leaving the editor", async ({ page }) => {
  await openEditor(page, "runner");
  await draw(page, RUNNER, "Rope", [1, 1]);
  await button(page, "Details").click();
  await page.getByRole("button", { name: /^Clear/ }).click();
  await expectSaved(page, "runner").toContain("-");
  await button(page.getByRole("dialog", { name: /^Clear/ }), "Clear").click();
  await expectSaved(page, "runner").not.toContain("-");
  await button(page, "Back").click();
  await page.getByRole("link", { name: "Edit" }).click();
  await button(page, "Undo").click();
  await expectSaved(page, "runner").toContain("-");
});

test("levels are added, copied, reordered, deleted and exported", async ({ page }) => {
  await openEditor(page, "runner");
  const heading = page.getByRole("heading", { level: 1 });
  await draw(page, RUNNER, "Rope", [1, 1]);
  for (const [action, number] of [
    ["Copy", 2],
    ["New", 3],
  ]) {
    await button(page, "Levels").click();
    await button(page, action).click();
    await expect(heading).toHaveText(`Level ${number}`);
  }
  const ropes = () => expect.poll(async () => (await storedTexts(page, "runner")).map((text) => text.includes("-")));
  await button(page, "Levels").click();
  await button(page, "Number down").click();
  await ropes().toEqual([true, false, true]);
  await button(page, "Delete").click();
  await page.getByRole("dialog", { name: "Delete level 2?" }).getByRole("button", { name: "Delete" }).click();
  await ropes().toEqual([true, true]);
  const download = page.waitForEvent("download");
  await button(page, "Export").click();
  expect((await download).suggestedFilename()).toBe("My levels.txt");
});

test("Prove it shows a win, which outlasts a new name and a copy, but not a new map", async ({ page }) => {
  await openEditor(page, "runner");
  await button(page, "Prove it").click();
  await expect(page.getByRole("heading", { name: "Proven" })).toBeVisible({ timeout: 30_000 });
  await expect.poll(() => storedIn(page, "proofs")).toHaveLength(1);
  await page.reload();
  await button(page, "Details").click();
  await page.getByLabel("Name").fill("Named");
  await button(page, "Close").click();
  await button(page, "Levels").click();
  await button(page, "Copy").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Level 2 Named");
  await expect(check(page)).toContainText("Proven");
  await draw(page, RUNNER, "Gold", [5, 5]);
  await expect(check(page)).toHaveText("1 problem. The gold in row 6, column 6 cannot be reached from the start.");
  await button(page, "Undo").click();
  await expect(check(page)).toContainText("Proven");
});

test("a win outranks the checker, which does not know that a guard can bring gold", async ({ page }) => {
  const rows = Array(16).fill(`S${".".repeat(27)}`);
  rows.splice(10, 2, "S.....$0".padEnd(28, "."), "S.....@@".padEnd(28, "."));
  rows.splice(13, 3, "S&".padEnd(28, "."), "#".repeat(28), "@".repeat(28));
  await openEditor(page, "runner");
  const pack = { name: "Mine", levels: [{ id: "a", text: `${rows.join("\n")}\n` }] };
  await plantRecords(page, { "pack/runner/mine": { version: 1, data: pack } });
  await expect(check(page)).toContainText("cannot be reached");
  await button(page, "Prove it").click();
  await page.getByRole("heading", { name: "Proven" }).waitFor({ timeout: 30_000 });
  await button(page, "Back").click();
  await expect(check(page)).toHaveText("Proven. This can be won.");
});

test.describe("two tabs", () => {
  async function twoTabs(page) {
    await openEditor(page, "runner");
    await draw(page, RUNNER, "Wall", [0, 0]);
    await expectSaved(page, "runner").toContain("\n@..");
    const other = await page.context().newPage();
    await openEditor(other, "runner");
    return other;
  }
  const topLeft = (page) =>
    expect.poll(async () => (await storedTexts(page, "runner")).map((text) => text.slice(2, 5)));

  test("follow each other, and edit different levels of one pack", async ({ page }) => {
    const other = await twoTabs(page);
    await draw(other, RUNNER, "Gold", [1, 0]);
    await expect(check(page)).toContainText("row 1, column 2");
    await button(other, "Levels").click();
    await button(other, "New").click();
    await expect(other.getByRole("heading", { level: 1 })).toHaveText("Level 2");
    await Promise.all([draw(page, RUNNER, "Rope", [2, 0]), draw(other, RUNNER, "Ladder", [0, 0])]);
    await topLeft(page).toEqual(["@$-", "H.."]);
  });

  test("that change one level unknown to each other keep both versions, and say so", async ({ page, context }) => {
    // As if each were frozen in the background when the other wrote.
    await context.addInitScript(() => Object.assign(BroadcastChannel.prototype, { postMessage() {} }));
    const other = await twoTabs(page);
    await draw(other, RUNNER, "Ladder", [1, 0]);
    await topLeft(page).toEqual(["@H."]);
    await draw(page, RUNNER, "Rope", [2, 0]);
    await topLeft(page).toEqual(["@.-", "@H."]);
    await expect(page.getByRole("status")).toContainText("Both versions are kept");
  });

  test("agree that a pack is gone when one removes it while the other edits it", async ({ page }) => {
    const other = await twoTabs(page);
    await button(other, "Back").click();
    await button(other, "Remove").click();
    await other.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
    await expect(page.getByText("This pack has been removed")).toBeVisible();
    await page.reload();
    await expect(page.getByText("This pack has been removed")).toBeVisible();
    await topLeft(page).toEqual([]);
  });
});

test("a cave is dug, resized and won in test play", async ({ page }) => {
  await useSteppedDisplay(page);
  await openEditor(page, "cave");
  await draw(page, CAVE, "Gold", [6, 4]);
  await expect(check(page)).toContainText("sealed off");
  await button(page, "Filled rectangle").click();
  await draw(page, CAVE, "Eraser", [4, 0], [6, 3]);
  await page.mouse.click(...(Object.values(await placeOf(page, CAVE, [4, 4])) as [number, number]), {
    button: "right",
  });
  await draw(page, CAVE, "Eraser", [5, 4]);
  await button(page, "Details").click();
  await page.getByLabel("Width", { exact: true }).fill("8");
  await press(page, "Enter Escape");
  await expectSaved(page, "cave").toContain("\n#......#\n#&.$..$#\n");
  await press(page, "t");
  await playScript(page, keyboardOf(page), "right:90");
  await frames(page, 150);
  await expect(page.getByRole("dialog", { name: "Cave complete" })).toBeVisible();
  await press(page, "t");
  await expect(check(page)).toContainText("Proven");
});

test("a level is resized within the limits, keeps its floor, and has its size in a link", async ({ page, browser }) => {
  await page.addInitScript(() =>
    Object.assign(navigator, { share: ({ url }: ShareData) => Object.assign(window, { url }) }),
  );
  await page.setViewportSize({ width: 390, height: 844 });
  await openEditor(page, "runner");
  const resize = async (width: string, height: string) => {
    await button(page, "Details").click();
    for (const [label, length] of Object.entries({ Width: width, Height: height })) {
      await page.getByLabel(label, { exact: true }).fill(length);
      await press(page, "Enter");
    }
    await button(page, "Close").click();
  };
  await resize("99", "99");
  await expectSaved(page, "runner").toMatch(/^; size: 48x32\n.*\n@{28}\.{20}\n$/s);
  await resize("14", "1");
  await expectSaved(page, "runner").toMatch(/^; size: 14x6\n.*\n\.\.&\.{10}\$\n#{14}\n@{14}\n$/s);

  await button(page, "Share").click();
  // The hidden ladder was cropped away.
  await button(page, "Share anyway").click();
  await expect.poll(() => page.evaluate("window.url")).toContain("#/shared/");
  const link = await page.evaluate("window.url");
  const friend = await (await browser.newContext()).newPage();
  await friend.goto(String(link));
  await expect(friend.locator(".bar")).toContainText(/GOLD\s*1/);
  const shape = () =>
    friend
      .locator("canvas")
      .first()
      .evaluate(({ width, height }: HTMLCanvasElement) => width / height);
  await expect.poll(shape).toBeCloseTo(14 / 6);
  await friend.context().close();
});
