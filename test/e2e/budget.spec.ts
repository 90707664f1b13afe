import { BUDGET, gzippedBytes, offlineFiles, playableFiles } from "../../bench/bytes.ts";
import { APP_DIR, button, expect, readyOffline, test } from "./support/fixtures.ts";

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("a game can be played on the first 100 kB", async ({ page, server }) => {
    const files = playableFiles(APP_DIR);
    expect(gzippedBytes(APP_DIR, files)).toBeLessThanOrEqual(BUDGET.playable);

    // Whatever was not counted never arrives.
    const counted = ["", ...files].map((file) => server.url + file);
    await page.route("**/*", (route) => counted.includes(route.request().url()) && route.continue());
    await page.goto("", { waitUntil: "commit" });
    await button(page, "Play").click();
    await page.locator(".card").waitFor();
    await page.keyboard.press("ArrowRight");
    await expect(page.locator(".play")).toHaveAttribute("data-phase", "playing");
    await expect.poll(() => page.evaluate(() => [...document.fonts].map(({ status }) => status))).toEqual(["loaded"]);
  });
});

/** The app is over its budget: docs/performance.md says why. This stops it from growing unnoticed. */
const OFFLINE_CEILING = 300_000;

test("the whole offline app, without its icons, is within 300 kB", async ({ page, server }) => {
  const files = offlineFiles(APP_DIR);
  expect(gzippedBytes(APP_DIR, files)).toBeLessThanOrEqual(OFFLINE_CEILING);

  await page.goto("");
  await readyOffline(page);
  const stored = await page.evaluate(async () => {
    const [name] = await caches.keys();
    return (await (await caches.open(name)).keys()).map(({ url }) => url);
  });
  const names = stored.map((url) => url.slice(server.url.length) || "index.html");
  expect(["sw.js", ...names.filter((name) => !name.includes("icon"))].sort()).toEqual(files.sort());
});
