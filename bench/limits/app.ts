/** The costly inputs for the app, in Chromium. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { launchOptions } from "../../tools/browser.ts";
import { serveBuilt } from "../../tools/serve-built.ts";
import type { Cost, LimitCase } from "./measure.ts";

/** The peak resident memory of the largest page process, as Linux reports it. */
async function peakMegabytes(page: Page): Promise<number> {
  const cdp = await page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await cdp?.send("SystemInfo.getProcessInfo")) ?? {};
  const peakOf = (pid: number): number =>
    Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]);
  return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(({ id }) => peakOf(id))) / 1024;
}

/** Times `act` by the wall clock, in a new browser that has been made ready by `prepare`. */
async function measurePage(
  prepare: (page: Page) => Promise<unknown>,
  act: (page: Page) => Promise<string>,
): Promise<Cost> {
  const [browser, server] = await Promise.all([chromium.launch(launchOptions()), serveBuilt()]);
  try {
    const page = await browser.newPage({ baseURL: server.url, viewport: { width: 390, height: 844 } });
    await page.goto("");
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await prepare(page);
    const began = performance.now();
    const answer = await act(page);
    return { seconds: (performance.now() - began) / 1000, megabytes: await peakMegabytes(page), answer };
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}

async function textOnceShown(page: Page, selector: string): Promise<string> {
  await page.waitForFunction((wanted) => document.querySelector(wanted), selector, { polling: 10 });
  return page.evaluate(() => document.body.textContent ?? "");
}

function linkCases(name: string, file: string): LimitCase[] {
  const token = readFileSync(new URL(file, import.meta.url), "utf8").trim();
  const open = async (page: Page): Promise<string> => {
    await page.goto(`#/shared/${token}`);
    return textOnceShown(page, "main.play");
  };
  const continueAfterRestart = async (page: Page): Promise<string> => {
    await page.goto("");
    await page.getByRole("button", { name: /^Continue/ }).click();
    return textOnceShown(page, "main.play");
  };
  return [
    { name, expected: /From a friend/, run: () => measurePage(async () => {}, open) },
    {
      name: "  continued at the next start",
      expected: /From a friend/,
      run: () => measurePage(open, continueAfterRestart),
    },
  ];
}

function restoreCases(count: number): LimitCase[] {
  const preview = (folder: string) => async (page: Page) => {
    const chooser = page.waitForEvent("filechooser");
    await page.getByRole("button", { name: "Restore", exact: true }).click();
    await (await chooser).setFiles(join(folder, "backup.json"));
    return textOnceShown(page, "dialog[open]");
  };
  const prepare = (folder: string) => async (page: Page) => {
    const best = { version: 1, data: { rulesVersion: 1, seed: 1, moves: "right:27 up:12", ticks: 39 } };
    const keys = Array.from({ length: count }, (_, index) => `best/runner/${index.toString(16).padStart(16, "0")}/1`);
    const records = Object.fromEntries(keys.map((key) => [key, best]));
    writeFileSync(
      join(folder, "backup.json"),
      JSON.stringify({ format: "gold-runner-backup", version: 1, records, unreadable: {} }),
    );
    await page.goto("#/runner/settings");
    await page.getByRole("button", { name: "Restore", exact: true }).hover();
  };
  const untilPreviewed = (folder: string) => async (page: Page) => {
    await prepare(folder)(page);
    await preview(folder)(page);
    await page.getByRole("dialog").getByRole("button", { name: "Restore" }).hover();
  };
  const store = async (page: Page): Promise<string> => {
    await page.getByRole("dialog").getByRole("button", { name: "Restore" }).click();
    await page.waitForFunction(() => !document.body.textContent?.includes("Restoring…"), null, { polling: 10 });
    return page.evaluate(() => document.body.textContent ?? "");
  };
  return [
    {
      name: `Restore: ${count.toLocaleString("en")} bests, previewed`,
      expected: new RegExp(`${count} best runs`),
      run: (folder) => measurePage(prepare(folder), preview(folder)),
    },
    { name: "  then stored", expected: /Backup restored/, run: (folder) => measurePage(untilPreviewed(folder), store) },
  ];
}

export const APP_CASES: readonly LimitCase[] = [
  ...linkCases("Link: a run of a million ticks", "long-run.link"),
  ...linkCases("Link: a run through a heavy program", "heavy-program.link"),
  ...[2000, 8000, 32_000].flatMap(restoreCases),
];
