import type { CDPSession, Page } from "@playwright/test";
import { runnerBuiltIn } from "../../src/formats/runner/built-in.ts";
import { openWith, practise, reached, showFrames, shown, stepDisplay } from "../../tools/drive.ts";
import { detail, report } from "../report.ts";

const LEVEL_CHANGES = 100;
const FRAMES = 30 * 60 * 60;
const WEIGH_EVERY = 10;
/** Sounds end in real time, however fast the frames came. */
const SILENCE_MS = 1500;
const LIMIT_MB = 10;
/** By half way every level has been seen, and nothing has a reason to grow but compiled code. */
const FLAT_MB = 0.25;

/** JavaScript objects and the buffers behind typed arrays, after a full collection. */
async function weigh(page: Page, cdp: CDPSession): Promise<number> {
  await page.waitForTimeout(SILENCE_MS);
  await cdp.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize = 0 } = await cdp.send("Runtime.getHeapUsage");
  return (usedSize + backingStorageSize) / 1e6;
}

/** The title screen opens on the furthest level reached. */
async function stepDown(page: Page, levels: number): Promise<void> {
  await page.evaluate(async (count) => {
    for (let step = 0; step < count; step++) {
      document.querySelector<HTMLElement>("[aria-label='Lower level']")?.click();
      await Promise.resolve();
    }
  }, levels);
}

/** Plays the recorded wins in turn, drawing every frame, as fast as the page can go and with no reload. */
export async function benchHeap(page: Page, url: string): Promise<void> {
  const levels = runnerBuiltIn.wins.length;
  await stepDisplay(page);
  await openWith(page, url, reached(levels));
  const cdp = await page.context().newCDPSession(page);
  const weights: number[] = [];
  const nodes: number[] = [];
  let frames = 0;
  for (let change = 1; change <= LEVEL_CHANGES; change++) {
    await stepDown(page, change % levels);
    await practise(page);
    await page.keyboard.press("KeyH");
    frames += await showFrames(page, (FRAMES * change) / LEVEL_CHANGES - frames);
    await page.evaluate(() => location.replace("#/runner"));
    await shown(page, "main.title");
    if (change % WEIGH_EVERY > 0) continue;
    weights.push(await weigh(page, cdp));
    nodes.push((await cdp.send("Memory.getDOMCounters")).nodes);
  }
  const last = weights[weights.length - 1];
  const growth = last - weights[weights.length / 2 - 1];
  const minutes = (frames / 3600).toFixed(0);
  report(`Heap after ${minutes} minutes and 100 levels`, `${last.toFixed(2)} MB`, "under 10 MB", last < LIMIT_MB);
  report("Its growth over the last 50 levels", `${growth.toFixed(2)} MB`, `flat (${FLAT_MB} MB)`, growth < FLAT_MB);
  detail(`every ${WEIGH_EVERY} levels: ${weights.map((mb) => mb.toFixed(2)).join(" ")} MB`);
  detail(`DOM nodes: ${nodes.join(" ")}`);
}
