import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { get as request } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { run, scratchFolder } from "./run.ts";

const SCRIPT = "assets/index-Ab3_x-9Z.js";

async function serveApp() {
  const appFolder = scratchFolder();
  mkdirSync(join(appFolder, "assets"));
  const files = { "index.html": "game", "sw.js": "worker", [SCRIPT]: "code", [`${SCRIPT}.gz`]: gzipSync("code") };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(appFolder, name), content);
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const line = await new Promise((print, warn) =>
    run(["--port", "0"], { appFolder, print, warn, signal: stop.signal }),
  );
  const url = /http:\/\/127\.0\.0\.1:\d+\/$/.exec(line)[0];
  return { appFolder, url, get: (path, headers) => fetch(url + path, { headers }) };
}

test("serves the app at the URL that it prints", async () => {
  const { get } = await serveApp();
  expect(await (await get("")).text()).toBe("game");
  expect((await get("missing.js")).status).toBe(404);
});

test("only hashed assets are cached for long", async () => {
  const { get } = await serveApp();
  const caching = async (path) => (await get(path)).headers.get("cache-control");
  expect([await caching(""), await caching("sw.js")]).toEqual(["no-cache", "no-cache"]);
  expect(await caching(SCRIPT)).toMatch(/immutable/);
});

test("sends a precompressed file to a browser that accepts it", async () => {
  const { get } = await serveApp();
  const response = await get(SCRIPT, { "accept-encoding": "gzip" });
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-encoding": "gzip",
    "content-type": "text/javascript",
  });
  expect(await response.text()).toBe("code");
  expect((await get(SCRIPT, { "accept-encoding": "identity" })).headers.has("content-encoding")).toBe(false);
});

test("serves a rebuilt app without a restart", async () => {
  const { appFolder, get } = await serveApp();
  writeFileSync(join(appFolder, "index.html"), "a newer game");
  expect(await (await get("")).text()).toBe("a newer game");
});

test.each([
  ["bytes=1-2", 206, "am"],
  ["bytes=2-", 206, "me"],
  ["bytes=9-", 416, ""],
  ...["bytes=3-1", "bytes=-2", "bytes=0-1,3-", `bytes=0-${"9".repeat(30)}`, "lines"].map((range) => [
    range,
    200,
    "game",
  ]),
])("the range %s is answered with %i", async (range, status, body) => {
  const response = await (await serveApp()).get("", { range });
  expect([response.status, await response.text()]).toEqual([status, body]);
});

test.runIf(existsSync("/proc/self/fd"))("aborted downloads leave no file open", async () => {
  const { appFolder, url } = await serveApp();
  writeFileSync(join(appFolder, "large.bin"), Buffer.alloc(20_000_000));
  const openFiles = () => readdirSync("/proc/self/fd").length;
  const before = openFiles();
  for (let count = 0; count < 10; count++) {
    const [response] = await once(request(`${url}large.bin`, { agent: false }), "response");
    response.destroy();
  }
  await expect.poll(openFiles).toBeLessThanOrEqual(before);
});

test("a busy port is one sentence", async () => {
  const { appFolder, url } = await serveApp();
  const { port } = new URL(url);
  expect(await run(["serve", "--port", port], { appFolder })).toMatchObject({
    status: 2,
    err: `Port ${port} is already in use; choose another with --port.`,
  });
});

test("an app that is not built says how to build it", async () => {
  const result = await run(["serve"], { appFolder: scratchFolder() });
  expect(result).toMatchObject({ status: 2, err: expect.stringMatching(/npm run build/) });
});
