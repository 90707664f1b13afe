import { execSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PNG } from "pngjs";
import { launchOptions } from "../../tools/browser.ts";
import { serveBuilt } from "../../tools/serve-built.ts";
import { APP_DIR, button, expect, readyOffline, test } from "./support/fixtures.ts";

let scratch: string;

test.beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), "gold-runner-"));
});

test.afterEach(() => rmSync(scratch, { recursive: true }));

const shell = (command, cwd) => execSync(command, { cwd, encoding: "utf8", stdio: "pipe" });

/** Packs a copy with no scripts, since `prepare` would rebuild the files that other tests are using. */
function installFromTarball() {
  const [source, project] = [join(scratch, "source"), join(scratch, "project")];
  cpSync(APP_DIR, join(source, "dist/app"), { recursive: true });
  for (const path of ["dist/cli", "LICENSE", ".gitignore"]) cpSync(path, join(source, path), { recursive: true });
  const manifest = JSON.parse(readFileSync("package.json", "utf8"));
  writeFileSync(join(source, "package.json"), JSON.stringify({ ...manifest, scripts: {} }));
  shell("npm pack", source);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), "{}");
  shell(`npm install --offline --no-audit ../source/gold-runner-${manifest.version}.tgz`, project);
  rmSync(source, { recursive: true });
  return project;
}

test("installed from its tarball, the command checks levels, serves the game and carries its notices", async ({
  page,
}) => {
  const project = installFromTarball();
  const installed = join(project, "node_modules/gold-runner");
  const { levels, problems } = JSON.parse(shell("npx --offline --no -- gold-runner check --json", project));
  expect(levels.length).toBeGreaterThanOrEqual(30);
  expect(problems).toEqual([]);
  for (const part of ["app", "cli"]) {
    expect(readFileSync(join(installed, "dist", part, "licenses.txt"), "utf8")).toMatch(/bitecs.*MPL-2\.0/);
  }

  const server = await serveBuilt(join(installed, "dist/cli/gold-runner.js"), project);
  try {
    await page.goto(server.url);
    await button(page, "Play").click();
    await expect(page.locator(".card")).toBeVisible();
    await readyOffline(page);
  } finally {
    await server.stop();
  }
});

test("the manifest is installable, and its pictures are the sizes it says", async ({ playwright, server }) => {
  const context = await playwright.chromium.launchPersistentContext(scratch, launchOptions());
  try {
    const page = await context.newPage();
    await page.goto(server.url);
    await readyOffline(page);
    const cdp = await context.newCDPSession(page);
    expect((await cdp.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
    const { errors, data, manifest } = await cdp.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(manifest.id).toBe(server.url);
    const { icons, screenshots, shortcuts } = JSON.parse(data);
    expect(screenshots.map(({ form_factor }) => form_factor)).toEqual(expect.arrayContaining(["narrow", "wide"]));
    for (const { src, sizes } of [...icons, ...screenshots, ...shortcuts.flatMap(({ icons = [] }) => icons)]) {
      const { width, height } = PNG.sync.read(readFileSync(join(APP_DIR, src)));
      expect(`${width}x${height}`, src).toBe(sizes);
    }
  } finally {
    await context.close();
  }
});

test("the manifest's shortcuts, and an address with a query, open offline", async ({ page, server }) => {
  const { shortcuts } = JSON.parse(readFileSync(join(APP_DIR, "manifest.webmanifest"), "utf8"));
  const landmarks = {
    Play: ".play .card",
    "Today's level": ".play .card",
    "More games": ".game-card",
    Packs: "h1:has-text('import')",
  };
  expect(shortcuts.map(({ name }) => name)).toEqual(Object.keys(landmarks));
  await page.goto("");
  await readyOffline(page);
  server.stop();
  for (const address of ["?from=home", "index.html?a=b#/"]) {
    await page.goto(address);
    await expect(button(page, "Play")).toBeVisible();
  }
  for (const { name, url } of shortcuts) {
    await page.goto("about:blank");
    await page.goto(url);
    await expect(page.locator(landmarks[name]).first()).toBeVisible();
  }
});

test("an old version's cache is dropped, but never another copy's or another app's", async ({ page, server }) => {
  await page.goto("");
  await readyOffline(page);
  const [current] = await page.evaluate(() => caches.keys());
  const strangers = [`gold-runner ${server.url}beta/ 1`, "another app"];
  const planted = [`gold-runner ${server.url} old`, ...strangers];
  await page.evaluate(async (names) => {
    for (const name of names) await caches.open(name);
  }, planted);
  await page.reload();
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([current, ...strangers]);
});
