import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { APP_DIR, button, expect, readyOffline, test } from "./support/fixtures.ts";
import { goOffline } from "./support/games.ts";

const PAGE = readFileSync(`${APP_DIR}/index.html`, "utf8");
const sendPage = (response, html) => response.writeHead(200, { "Content-Type": "text/html" }).end(html);
const storedFiles = (page) =>
  page.evaluate(async () => {
    const [name] = await caches.keys();
    return name ? (await (await caches.open(name)).keys()).length : 0;
  });

for (const [host, from, answer] of [
  ["redirects the folder to index.html", "/", (response) => response.writeHead(302, { Location: "index.html" }).end()],
  [
    "redirects index.html to the folder",
    "/index.html",
    (response) => response.writeHead(302, { Location: "./" }).end(),
  ],
  ["has no folder index", "/", (response) => response.writeHead(403).end()],
] as const) {
  test(`the game plays offline from a host that ${host}`, async ({ page, server }) => {
    server.intercept(({ url }, response) => url === from && answer(response));
    await page.goto("index.html");
    await goOffline(page, server);
    await expect(button(page, "Play")).toBeVisible();
    await page.goto("./#/cave/edit/mine");
    await expect(page.locator("main.editor")).toBeVisible();
  });
}

test("a version is not installed while the host serves the page of another", async ({ page, server }) => {
  const otherPage = PAGE.replace(/assets\/index-/, "assets/older-");
  server.intercept(
    ({ url, headers }, response) =>
      ["/", "/index.html"].includes(url) && headers["sec-fetch-dest"] !== "document" && sendPage(response, otherPage),
  );
  await page.goto("");
  const outcome = await page.evaluate(async () => {
    const worker = (await navigator.serviceWorker.register("sw.js")).installing;
    if (worker) await new Promise((done) => worker.addEventListener("statechange", done));
    return worker?.state ?? "redundant";
  });
  expect(outcome).toBe("redundant");
  expect(await storedFiles(page)).toBe(0);
  server.intercept(() => false);
  await page.reload();
  await readyOffline(page);
});

test("a first visit downloads each script once, and a deleted cache refills on the next", async ({ page, server }) => {
  const asked = [];
  server.intercept(({ url }, response) => {
    asked.push(url);
    // The least that a host can allow: files may be kept, but must be asked for again.
    response.setHeader("Cache-Control", "no-cache");
  });
  await page.goto("");
  await readyOffline(page);
  const code = asked.filter((url) => /^\/assets\/.*\.(js|css)$/.test(url));
  expect(code).toEqual([...new Set(code)]);

  const whole = await storedFiles(page);
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await expect.poll(() => storedFiles(page)).toBe(whole);
  await goOffline(page, server);
  await expect(button(page, "Play")).toBeVisible();
});

test("when the caches fail, the network is used", async ({ page, context }) => {
  await page.goto("");
  await readyOffline(page);
  await context.serviceWorkers()[0].evaluate(() => {
    caches.match = caches.open = () => Promise.reject(new Error("Internal error"));
  });
  await page.reload();
  await expect(button(page, "Play")).toBeVisible();
});

test("opened as a file, or with scripts off, the page says how to start the game", async ({
  browser,
  page,
  server,
}) => {
  for (const [javaScriptEnabled, url] of [
    [true, pathToFileURL(resolve(APP_DIR, "index.html")).href],
    [false, server.url],
  ] as const) {
    const stranded = await browser.newPage({ javaScriptEnabled });
    await stranded.goto(url);
    await expect(stranded.getByText("npm start")).toBeVisible();
    await stranded.close();
  }
  await page.goto("");
  await button(page, "Play").waitFor();
  await expect(page.getByText("npm start")).toHaveCount(0);
});
