import { chromium } from "@playwright/test";
import { launchOptions } from "../tools/browser.ts";
import { DESKTOP, PHONE } from "../tools/drive.ts";
import { serveBuilt } from "../tools/serve-built.ts";
import { benchFirstScreen } from "./browser/first-screen.ts";
import { benchHeap } from "./browser/heap.ts";
import { benchKeyPress } from "./browser/key-press.ts";
import { benchCamera, benchPause, benchScriptTime, benchSlowFrames } from "./browser/play.ts";

/** Measures the production build, as `gold-runner serve` gives it to a new visitor each time. */
export async function benchBrowser(): Promise<void> {
  const browser = await chromium.launch(launchOptions());
  const server = await serveBuilt();
  console.log(`Headless Chromium ${browser.version()} at 1280x800, with no GPU`);
  try {
    await benchFirstScreen(browser, server.url);
    for (const bench of [benchScriptTime, benchSlowFrames, benchKeyPress, benchHeap, benchPause]) {
      const page = await browser.newPage(DESKTOP);
      await bench(page, server.url);
      await page.close();
    }
    console.log("At 390x844, with two device pixels to one");
    await benchCamera(await browser.newPage(PHONE), server.url);
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
