import { readFileSync } from "node:fs";
import {
  button,
  collectErrors,
  expect,
  kill,
  leftGames,
  PHONE,
  readyOffline,
  settled,
  storedIn,
  test,
} from "./support/fixtures.ts";
import { frames, keyboardOf, letLevelEnd, playScript, thumbsOf, useSteppedDisplay } from "./support/player.ts";

const PINNED = JSON.parse(readFileSync("test/maker/samples/made-1.json", "utf8"));
const MONDAY = PINNED.find(({ date }) => date && new Date(date).getUTCDay() === 1);

const link = (page, name) => page.getByRole("link", { name });
const reading = (page, name) => page.locator(`.figures div:has(dt:text-is("${name}")) dd`).first();

/** Notes what the app's workers make, and what it shares. */
const listenIn = (context) =>
  context.addInitScript(() => {
    const RealWorker = Worker;
    Object.assign(window, { made: [] });
    window.Worker = class extends RealWorker {
      constructor(url, options) {
        super(url, options);
        window.workerUrl = url;
        this.addEventListener("message", ({ data }) => data.made && window.made.push(data.made));
      }
    };
    navigator.share = async (data) => void Object.assign(window, { shared: data });
  });

async function win(page, hands, moves) {
  await page.locator(".card").waitFor();
  await settled(page);
  await page.locator(".card").click();
  await playScript(page, hands, moves);
  await letLevelEnd(page);
}

test("Chromium makes the pinned levels, as Node does", async ({ page, context }) => {
  await listenIn(context);
  await page.goto("#/runner/endless");
  await expect.poll(() => page.evaluate("made.length")).toBe(1);
  const made = await page.evaluate(
    async (orders) => {
      const worker = new Worker(window.workerUrl, { type: "module" });
      for (const order of orders) {
        worker.postMessage(order);
        await new Promise((done) => worker.addEventListener("message", ({ data }) => data.made && done(0)));
      }
      return window.made.slice(1);
    },
    PINNED.map(({ order }) => order),
  );
  expect(made).toEqual(PINNED.map(({ made }) => made));
});

test.describe("on a phone", () => {
  // At 23:58 there, it is Tuesday in UTC already.
  test.use({ ...PHONE, deviceScaleFactor: 1, timezoneId: "America/Los_Angeles" });

  test("a daily level is won offline across midnight, its streak survives a restart, and a friend races it", async ({
    page,
    context,
    browser,
    server,
  }) => {
    const noon = Date.parse(`${MONDAY.date}T12:00-08:00`);
    const HOUR = 3_600_000;
    await context.clock.setFixedTime(noon + 10 * HOUR);
    await useSteppedDisplay(context);
    await listenIn(context);
    await page.goto("");
    await readyOffline(page);
    await context.setOffline(true);
    await page.reload();

    await link(page, "Today's level").tap();
    await page.locator(".card").waitFor();
    expect((await storedIn(page, "days")).map(({ text }) => text)).toEqual([MONDAY.made.text]);
    await expect(page.locator(".minimap")).toHaveAttribute("hidden");
    await context.clock.setFixedTime(noon + 13 * HOUR);
    await win(page, await thumbsOf(page), MONDAY.made.moves);
    await expect(page.locator(".verdict")).toContainText("Streak: 1 day.");
    await button(page, "Share result").tap();
    await expect.poll(() => page.evaluate("window.shared")).toBeDefined();
    const { text, url } = await page.evaluate("shared");
    expect(text).toMatch(/^Gold Runner \d+ \w+ \d{4} · \d:\d\d\.\d ★★☆ · Race me:$/);

    await kill(page);
    const again = await context.newPage();
    await again.goto("");
    await expect(link(again, "Today's level")).toContainText("1 day");
    await link(again, "More").tap();
    await link(again, "Calendar").tap();
    await expect(reading(again, "Streak")).toHaveText("1");

    const friend = await browser.newContext({
      ...PHONE,
      deviceScaleFactor: 1,
      baseURL: server.url,
      timezoneId: "America/Los_Angeles",
    });
    const errors = collectErrors(friend);
    await friend.clock.setFixedTime(noon);
    await useSteppedDisplay(friend);
    const theirs = await friend.newPage();
    await theirs.goto(url);
    await expect(theirs.locator(".card")).toContainText("Race the ghost");
    await win(theirs, await thumbsOf(theirs), MONDAY.made.moves);
    await expect(theirs.locator(".verdict")).toContainText(/A dead heat!.*Streak:\s1\sday/);
    expect(errors).toEqual([]);
    await friend.close();
  });

  test("Endless goes on to a level made ahead, through a reload, and a level opens in the editor", async ({
    page,
    context,
  }) => {
    await useSteppedDisplay(context);
    await listenIn(context);
    await page.goto("");
    await link(page, "More").tap();
    await link(page, "Endless").tap();
    await button(page, "Play").tap();
    await expect.poll(() => page.evaluate("made.length")).toBe(2);
    const [first, second] = await page.evaluate("made");
    await win(page, keyboardOf(page), first.moves);
    await button(page, "Next level").waitFor();
    await expect.poll(async () => (await storedIn(page, "games"))[0].levelText).toBe(second.text);

    await page.reload();
    await expect(page.locator(".level-name")).toContainText("Endless 2");
    await frames(page, 1);
    await button(page, "Edit a copy").tap();
    await expect(page.locator(".editor")).toBeVisible();
    expect((await storedIn(page, "levels")).map(({ text }) => text)).toEqual([second.text]);
    await page.goto("#/runner/endless");
    await expect(reading(page, "Best score")).not.toHaveText("000000");
    await page.goto("#/");
    await expect(leftGames(page)).toContainText("Endless 2");
  });

  test("Masters is a step from the title, and is still there after a reload", async ({ page }) => {
    await page.goto("");
    await link(page, "More").tap();
    await page.getByRole("button", { name: "Masters" }).tap();
    await button(page, "Practice").tap();
    await expect(page.locator(".bar")).toContainText("PAR");
    await button(page, "Show me").tap();
    await page.reload();
    await button(page, "Quit").tap();
    await expect(leftGames(page)).toContainText("Masters");
    await expect(page.locator(".title header")).toContainText("Masters");
  });
});
