import type { Browser } from "@playwright/test";
import { DESKTOP } from "../../tools/drive.ts";
import { detail, median, report } from "../report.ts";

const VISITS = 5;
const TARGET_MS = 1500;
const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };

declare const usableAt: Promise<number>;

/** Runs in the page. The task that follows a frame's callbacks comes after its paint. */
function watchForPlayButton(): void {
  const usableAt = new Promise<number>((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector("main.title button.primary")) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  Object.assign(window, { usableAt });
}

async function visit(browser: Browser, url: string): Promise<number> {
  const page = await browser.newPage(DESKTOP);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Network.enable");
  await cdp.send("Network.emulateNetworkConditions", SLOW_LINK);
  await page.addInitScript(watchForPlayButton);
  await page.goto(url);
  const ms = await page.evaluate(() => usableAt);
  await page.close();
  return ms;
}

/** From the start of navigation, with empty caches, until the title screen and its Play button are painted. */
export async function benchFirstScreen(browser: Browser, url: string): Promise<void> {
  const times: number[] = [];
  while (times.length < VISITS) times.push(await visit(browser, url));
  const ms = median(times);
  report("First usable screen, 1.6 Mbit/s and 150 ms", `${(ms / 1000).toFixed(2)} s`, "1.5 s", ms <= TARGET_MS);
  detail(`the median of ${times.map(Math.round).join(", ")} ms`);
}
