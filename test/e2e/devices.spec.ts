import { openEditor } from "./support/editor.ts";
import { button, expect, hide, PHONE, test } from "./support/fixtures.ts";
import { dialog } from "./support/games.ts";

const pictures = (page) => page.locator("canvas").evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));

/** Chromium without a GPU never loses a canvas, so this does what it would: blanks each one, shown or not. */
async function expectRepaintAfterLoss(page) {
  const before = await pictures(page);
  await page.evaluate(`for (const canvas of everyCanvas) {
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
  }`);
  await expect.poll(async () => (await pictures(page)).filter((now, index) => now !== before[index]).length).toBe(0);
}

test("every picture comes back after the browser has thrown its canvases away", async ({ page }) => {
  await page.addInitScript(`{
    window.everyCanvas = new Set();
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...args) {
      everyCanvas.add(this);
      return getContext.apply(this, args);
    };
  }`);
  await openEditor(page, "runner");
  await button(page, "Levels").click();
  await expect(page.locator("canvas.thumbnail")).toHaveAttribute("width");
  await expectRepaintAfterLoss(page);
  await page.goto("#/runner");
  await button(page, "Play").click();
  await button(page, "Pause").click();
  await dialog(page, "Paused").waitFor();
  await expectRepaintAfterLoss(page);
});

test("with nothing to share with, the link can still be copied", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript("navigator.share = () => Promise.reject(new DOMException('', 'AbortError'))");
  await openEditor(page, "runner");
  await button(page, "Share").click();
  await button(page, "Copy").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await page.evaluate("navigator.clipboard.readText()")).toContain("#/shared/");
});

test.describe("as if installed on iOS", () => {
  test.use(PHONE);

  test("files go to the share sheet, audio starts afresh, and the keypad keeps its touches", async ({ page }) => {
    await page.addInitScript(`
      window.seen = { files: [], audio: [], touchKept: false };
      const share = async ({ files }) => void seen.files.push(await files[0].text());
      Object.assign(navigator, { standalone: true, canShare: () => true, share });
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          seen.audio.push(this);
        }
      };
      addEventListener("touchstart", (event) => (seen.touchKept = event.defaultPrevented));
    `);
    await page.goto("#/runner/packs");
    await button(page, "Export").first().tap();
    await expect.poll(() => page.evaluate("seen.files[0]")).toContain("$");

    await hide(page);
    await hide(page, false);
    await button(page, "Back").tap();
    await expect.poll(() => page.evaluate("seen.audio.map(({ state }) => state)")).toEqual(["closed", "running"]);

    await button(page, "Play").tap();
    await page.locator('[data-command="left"]').tap();
    expect(await page.evaluate("seen.touchKept")).toBe(true);
  });
});
