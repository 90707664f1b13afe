import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { test as base, expect } from "@playwright/test";
import sirv from "sirv";

export const APP_DIR = process.env.APP_DIR ?? "dist/app";

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const PHONE_SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };

/** Every test runs under a sub-path, since the app must work from any. */
const SUB_PATH = "/some/where/";

export async function serveApp(folder = APP_DIR) {
  let files = sirv(folder, { dev: true });
  let quirk = (_request, _response): unknown => false;
  const server = createServer((request, response) => {
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    if (!quirk(request, response)) files(request, response);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    /** Serves another build at the same address. */
    swap(other) {
      files = sirv(other, { dev: true });
    },
    /** Sees each request first, and returns something if it has answered. */
    intercept(handler) {
      quirk = handler;
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** Collects the console errors and uncaught exceptions of every page in a context. */
export function collectErrors(context) {
  const errors = [];
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (error) => errors.push(String(error.error().stack)));
  return errors;
}

/** Gives each test a server of its own, and fails it for any error that it does not take out of `errors`. */
export const test = base.extend<{ server: Awaited<ReturnType<typeof serveApp>>; errors: string[] }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = await serveApp();
    await use(server);
    server.stop();
  },
  baseURL: ({ server }, use) => use(server.url),
  errors: [
    async ({ context }, use) => {
      const errors = collectErrors(context);
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };

export const button = (page, name) => page.getByRole("button", { name, exact: true });

/** The title's buttons for the games that were left, the main one first. */
export const leftGames = (page) => page.getByRole("navigation").getByRole("button", { name: /^Continue / });

/** Waits until the service worker has everything and controls the page. */
export const readyOffline = (page) =>
  expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);

/** Does what the browser does when the player switches to another app. */
export const hide = (page, hidden = true) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    Object.defineProperty(document, "visibilityState", { value: value ? "hidden" : "visible", configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

/** Ends a tab with no warning, as a phone short of memory does. */
export async function kill(page) {
  const crashed = page.waitForEvent("crash");
  (await page.context().newCDPSession(page)).send("Page.crash").catch(() => {});
  await crashed;
  await page.close();
}

/** A script after which the database takes no more. */
export const FILL_STORAGE = `IDBObjectStore.prototype.put = () => { throw new DOMException("Full", "QuotaExceededError") }; 0`;

/** Everything in the app's database, by key. */
export const storedRecords = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise<IDBDatabase & string[]>((resolve) =>
        request.addEventListener("success", () => resolve(request.result)),
      );
    const database = await done(indexedDB.open("gold-runner"));
    const records = database.transaction("records").objectStore("records");
    const [keys, values] = await Promise.all([done(records.getAllKeys()), done(records.getAll())]);
    database.close();
    return Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  });

/** The data of the records in a folder, such as `games` or `wins/runner`, in order of key. */
export const storedIn = async (page, folder) =>
  Object.entries(await storedRecords(page)).flatMap(([key, { data }]) => (key.startsWith(`${folder}/`) ? [data] : []));

/** Writes records as they are, then reloads, which upgrades those of version 1. The app must have been opened. */
export async function plantRecords(page, planted) {
  await page.locator("main").waitFor();
  await page.evaluate(async (entries) => {
    const open = indexedDB.open("gold-runner");
    await new Promise((resolve) => open.addEventListener("success", resolve));
    const transaction = open.result.transaction("records", "readwrite");
    for (const [key, value] of entries) transaction.objectStore("records").put(value, key);
    await new Promise((resolve) => transaction.addEventListener("complete", resolve));
    open.result.close();
  }, Object.entries(planted));
  await page.reload();
}

/**
 * Waits until a new screen or dialog takes all input. A locator's click waits by itself; a bare touch in the same
 * place, or the same key again, does not.
 */
export const settled = (page) => page.locator("html:not(.settling, .shielded)").waitFor({ state: "attached" });
