import { button, expect, PHONE, settled, test } from "./support/fixtures.ts";
import { bar, dialog, dragFinger, openWithLevels, pass, startPlaying } from "./support/games.ts";
import { centreOf, frames, keyboardOf, playScript, useSteppedDisplay } from "./support/player.ts";
import { startGame } from "./support/runner.ts";

const SCREENS = [
  [320, 568],
  [568, 320],
  [844, 390],
  [1280, 800],
  [390, 844],
];

test.use(PHONE);
test.beforeEach(async ({ page }) => {
  await useSteppedDisplay(page);
  // The still layer holds all of the level, so where it is copied to tells what the camera shows.
  await page.addInitScript(() => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = function (image, ...place) {
      const scale = this.getTransform().a / devicePixelRatio;
      if (image instanceof HTMLCanvasElement && this.canvas.matches(".board-surface"))
        Object.assign(window, { level: { left: place[0] * scale, width: image.width * scale } });
      drawImage.call(this, image, ...place);
    };
  });
});

/** The level's left edge and width on the board, in CSS pixels. */
const levelOf = (page) => page.evaluate<{ left: number; width: number }>("level");
const boardOf = (page) => page.locator(".board-surface").boundingBox();

/** At each size, these must be on the screen, uncut, and clear of the board and of the keypad. */
async function expectClear(page, selector) {
  const faults = (wanted) => {
    const meets = (a, b) => a.left < b.right && a.right > b.left && a.top < b.bottom && a.bottom > b.top;
    const element = document.querySelector(wanted);
    const box = element.getBoundingClientRect();
    const others = document.querySelectorAll(element.matches("dialog") ? ".cabinet" : ".cabinet, [data-command]");
    return [
      ...[...others]
        .filter((other) => meets(box, other.getBoundingClientRect()))
        .map((other) => `over ${other.className}`),
      ...[element, ...document.querySelectorAll(".bar, .level-name")]
        .filter((part) => part.scrollWidth > part.clientWidth)
        .map((part) => `${part.className} is cut`),
      ...(box.top < 0 || box.left < 0 || box.right > innerWidth || box.bottom > innerHeight ? ["outside"] : []),
    ];
  };
  for (const [width, height] of SCREENS) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.evaluate(faults, selector), `${selector} at ${width}x${height}`).toEqual([]);
  }
}

test("a phone shows the whole level first, then follows the runner on a big board that nothing covers", async ({
  page,
}) => {
  await startGame(page);
  await expectClear(page, ".card");
  await pass(page, 1);
  const board = await boardOf(page);
  expect((await levelOf(page)).width).toBeLessThanOrEqual(390);

  await page.locator(".stage").tap();
  await pass(page, 1);
  const before = await levelOf(page);
  expect(before.width / 28).toBeGreaterThanOrEqual(24);
  expect((board.width * board.height) / (390 * 844)).toBeGreaterThanOrEqual(0.45);
  await playScript(page, keyboardOf(page), "right:70");
  expect((await levelOf(page)).left).toBeLessThan(before.left);

  await page.keyboard.press("Escape");
  await expect.poll(async () => (await levelOf(page)).width).toBeLessThanOrEqual(390);
  await expectClear(page, "dialog");
  await button(page, "Resume").tap();
  await button(page, "Show the whole level").tap();
  await playScript(page, keyboardOf(page), "left:40");
  expect((await levelOf(page)).width).toBeLessThanOrEqual(390);
  expect(await boardOf(page)).toEqual(board);
});

test("a refused dig says why, and neither that nor the death card covers or moves the board", async ({ page }) => {
  await openWithLevels(
    page,
    "runner",
    ["; size: 8x6", ...Array(4).fill("........"), "$&.....0", "@@@@@@@@"].join("\n"),
  );
  await button(page, "Practice").tap();
  await page.locator(".card").tap();
  const board = await boardOf(page);
  expect(board.width).toBeGreaterThan(380);
  await playScript(page, keyboardOf(page), "dig-right:2");
  await expect(page.locator(".caption")).toHaveText("Stone cannot be dug");
  expect(await boardOf(page)).toEqual(board);
  await expectClear(page, ".caption");
  await pass(page, 5);
  await expectClear(page, ".card.loss");
  await expect.poll(() => boardOf(page)).toEqual(board);
  await page.keyboard.down("KeyR");
  await frames(page, 2);
  await expect(page.locator(".words")).toHaveText("Rewinding");
});

test("in a wide pit a pinch zooms and a swipe scrolls, with no move; a long sign opens at its start", async ({
  page,
  context,
}) => {
  const rows = (first) => [first.padEnd(30, "."), ...Array(6).fill(".".repeat(30))];
  const sign = `program 1,1 TEXT#{${Array(12).fill("Barrels roll away, and never back.").join("@")}}`;
  await openWithLevels(page, "pits", ["; Wide", "ground", ...rows("...o"), "objects", ...rows("?@$"), sign].join("\n"));
  await startPlaying(page);
  await settled(page);
  const { x, y } = await centreOf(page.locator(".board-surface"));
  const start = await levelOf(page);
  await dragFinger(page, { x: x + 100, y }, { x: x - 100, y });
  await pass(page, 1);
  expect(await levelOf(page)).toEqual({ left: start.left - 200, width: start.width });

  const cdp = await context.newCDPSession(page);
  const send = (type, ...offsets) =>
    cdp.send("Input.dispatchTouchEvent", { type, touchPoints: offsets.map((by, id) => ({ id, x: x + by, y })) });
  await send("touchStart", -100, 100);
  await send("touchMove", -50, 50);
  await send("touchEnd");
  await pass(page, 1);
  expect((await levelOf(page)).width).toBe(start.width / 2);
  await expect(bar(page)).toContainText("MOVES 0 PUSHES 0");

  await page.keyboard.press("ArrowLeft");
  await pass(page, 1);
  expect(await levelOf(page)).toEqual({ left: 0, width: start.width / 2 });
  const words = dialog(page, "Message").locator(".said");
  expect(await words.evaluate((box) => [box.scrollTop, box.scrollHeight > box.clientHeight])).toEqual([0, true]);
  await expect(button(page, "OK")).toBeInViewport({ ratio: 1 });
  await expectClear(page, "dialog");
});
