/** Puts the app in a known state, for benchmarks and screenshots. */
import type { Page } from "@playwright/test";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** Waits without a locator, whose script would count towards the page's heap. */
export async function shown(page: Page, selector: string): Promise<void> {
  await page.waitForFunction((wanted) => document.querySelector(wanted) !== null, selector, { polling: 10 });
}

/** Opens the title screen with these records of version 1 saved, and waits until the app has fetched all of itself. */
export async function openWith(page: Page, url: string, records: Record<string, unknown>): Promise<void> {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null, null, { polling: 50 });
  await page.evaluate(async (entries) => {
    const open = indexedDB.open("gold-runner");
    await new Promise((resolve) => open.addEventListener("success", resolve));
    const transaction = open.result.transaction("records", "readwrite");
    for (const [key, data] of entries) transaction.objectStore("records").put({ version: 1, data }, key);
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
    open.result.close();
  }, Object.entries(records));
  await page.reload({ waitUntil: "networkidle" });
}

/** The record of a player who has got as far as a built-in level, counted from 1. */
export function reached(level: number, game = "runner"): Record<string, unknown> {
  return { [`progress/${game}/built-in`]: { highest: level - 1, bestScore: 0 } };
}

const clickIfShown = (page: Page, label: string): Promise<void> =>
  page.evaluate((text) => [...document.querySelectorAll("button")].find((b) => b.textContent === text)?.click(), label);

/** From the title screen, starts a Practice game of the level that it shows, in place of any that was left. */
export async function practise(page: Page): Promise<void> {
  await shown(page, "main.title");
  await clickIfShown(page, "Practice");
  await shown(page, "[data-phase=card], dialog[open]");
  await clickIfShown(page, "Replace");
  await shown(page, "[data-phase=card]");
}

interface SteppedWindow {
  showFrames(count: number): Promise<number>;
}

/** Takes the place of a 60 Hz display, so that the page gets frames only from `showFrames`. Call it before loading. */
export async function stepDisplay(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const waiting = new Map<number, FrameRequestCallback>();
    let nextId = 1;
    let now = 0;
    window.requestAnimationFrame = (callback) => waiting.set(nextId, callback) && nextId++;
    window.cancelAnimationFrame = (id) => void waiting.delete(id);
    (window as unknown as SteppedWindow).showFrames = async (count) => {
      let frames = 0;
      for (; frames < count && waiting.size > 0; frames++) {
        now += 1000 / 60;
        for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
        // Preact renders in a microtask.
        await Promise.resolve();
      }
      return frames;
    };
  });
}

/** Returns the number shown, which is less if the page stopped asking for frames. */
export function showFrames(page: Page, count: number): Promise<number> {
  return page.evaluate((frames) => (window as unknown as SteppedWindow).showFrames(frames), count);
}
