/** `npm run smoke:firefox`: plays the built app in Firefox, with the server stopped. */
import { existsSync, mkdirSync } from "node:fs";
import { launch, type Page } from "puppeteer-core";
import { onPath } from "./browser.ts";
import { serveBuilt } from "./serve-built.ts";

const USUAL_PLACES = [
  "/Applications/Firefox.app/Contents/MacOS/firefox",
  "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
];
const SCREENSHOT = "test-results/firefox-offline.png";
const PATIENCE_MS = 90_000;

async function press(page: Page, label: string): Promise<void> {
  await page.locator(`::-p-xpath(//button[normalize-space()="${label}" or @aria-label="${label}"])`).click();
}

async function see(page: Page, text: string): Promise<void> {
  await page.waitForFunction((wanted) => document.body?.textContent?.includes(wanted), { polling: 100 }, text);
}

async function playOffline(page: Page): Promise<void> {
  await page.reload();
  await press(page, "Practice");
  await page.waitForSelector("[data-phase=card]");
  await page.keyboard.press("ArrowRight");
  // Any sooner and the hint could be the recorded win, not the solver's.
  await see(page, "TIME 0:01");
  console.log("With the server stopped, the game starts and takes keys.");

  await page.keyboard.press("KeyH");
  await see(page, "Move to take over");
  await see(page, "TIME 0:05");
  mkdirSync("test-results", { recursive: true });
  await page.screenshot({ path: SCREENSHOT });
  await page.waitForSelector("[data-phase=ended]");
  console.log(`The solver's worker wins the level. See ${SCREENSHOT}.`);

  await page.evaluate(() => location.replace("#/runner/daily/today"));
  await page.waitForSelector("[data-phase=card]");
  console.log("The maker's worker makes today's level.");

  await page.evaluate(() => location.replace("#/runner"));
  await press(page, "Sound");
  await page.waitForSelector("[aria-label=Sound][aria-pressed=false]");
  await page.reload();
  await page.waitForSelector("[aria-label=Sound][aria-pressed=false]");
  console.log("A setting survives a reload.");

  for (const game of ["pits", "cave", "exit"]) {
    await page.evaluate((id) => location.replace(`#/${id}/play`), game);
    await page.waitForSelector(`.play[data-game=${game}] canvas`);
  }
  console.log("The other three games start.");
}

const executablePath = process.env.FIREFOX_PATH ?? onPath(["firefox-esr", "firefox"]) ?? USUAL_PLACES.find(existsSync);
if (!executablePath || !existsSync(executablePath)) {
  console.error(
    "This test needs Firefox. Install it (on Debian: sudo apt-get install firefox-esr), or set FIREFOX_PATH to its program.",
  );
  process.exit(1);
}

const browser = await launch({ browser: "firefox", executablePath, defaultViewport: { width: 1280, height: 800 } });
const server = await serveBuilt();
try {
  const page = await browser.newPage();
  const errors: string[] = [];
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.goto(server.url);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null, { polling: 100 });
  await server.stop();
  await playOffline(page);
  if (errors.length > 0) throw new Error(`The page reported errors:\n${errors.join("\n")}`);
  console.log(`Passed in ${await browser.version()}.`);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
