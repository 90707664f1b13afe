/** `npm run screenshots`: retakes the pictures in the manifest and the docs, by playing the built app. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { type BrowserContextOptions, chromium, type Page } from "@playwright/test";
import sharp from "sharp";
import { type RunnerLevel, Stance, Tile } from "../src/components/runner.ts";
import { defaultStart } from "../src/engine/game.ts";
import { parseScript } from "../src/engine/script.ts";
import { Timeline } from "../src/engine/timeline.ts";
import { readWins } from "../src/formats/built-in.ts";
import { runnerFormat } from "../src/formats/runner/format.ts";
import { runnerGame } from "../src/games/runner.ts";
import { makeLevel } from "../src/maker/maker.ts";
import { dailyOrder } from "../src/maker/order.ts";
import { launchOptions } from "./browser.ts";
import { DESKTOP, openWith, PHONE, reached, showFrames, shown, stepDisplay } from "./drive.ts";
import { serveBuilt } from "./serve-built.ts";

const KEYS: Record<string, string> = {
  left: "ArrowLeft",
  right: "ArrowRight",
  up: "ArrowUp",
  down: "ArrowDown",
  "dig-left": "KeyZ",
  "dig-right": "KeyX",
};
const LEVELS = runnerFormat.read(readFileSync("levels/builtin.txt", "utf8")).entries.map(({ level }) => level);
const WINS = readWins(readFileSync("levels/builtin.wins.txt", "utf8"));

type Staging = (page: Page, url: string) => Promise<void>;

/** The tick of a win with the most going on: open holes, and guards caught in them. */
function busiestTick(level: RunnerLevel, script: string): number {
  const timeline = new Timeline(runnerGame, level, defaultStart(runnerGame), parseScript(runnerGame, script));
  const { components, guards } = timeline.world;
  const interest: number[] = [];
  while (timeline.forward()) {
    const trapped = guards.filter((guard) => components.Motion.stance[guard] === Stance.Trapped).length;
    interest.push(trapped * 2 + components.Terrain.tile.filter((tile) => tile === Tile.Hole).length);
  }
  return interest.indexOf(Math.max(...interest)) + 30;
}

async function startLevel(page: Page, url: string, game: string, level: number): Promise<void> {
  await openWith(page, url, reached(level, game));
  await page.evaluate((id) => location.replace(`#/${id}/play`), game);
  await shown(page, ".play canvas");
}

/** Plays a Gold Runner script from the level's card, for as many ticks as are given. */
async function play(page: Page, moves: string, ticksLeft = Number.POSITIVE_INFINITY): Promise<void> {
  await page.keyboard.press("Enter");
  for (const { action, ticks } of parseScript(runnerGame, moves)) {
    const key = KEYS[runnerGame.actions[action]];
    if (key) await page.keyboard.down(key);
    ticksLeft -= await showFrames(page, Math.min(ticks, ticksLeft));
    if (key) await page.keyboard.up(key);
    if (ticksLeft === 0) break;
  }
}

const chase =
  (level: number): Staging =>
  async (page, url) => {
    const { moves } = WINS[level - 1];
    await startLevel(page, url, "runner", level);
    await play(page, moves, busiestTick(LEVELS[level - 1], moves));
  };

const stroll =
  (game: string, level: number, steps: string): Staging =>
  async (page, url) => {
    await startLevel(page, url, game, level);
    for (const step of steps.split(" ")) {
      await page.keyboard.press(KEYS[step]);
      await showFrames(page, 12);
    }
  };

const title: Staging = (page, url) => openWith(page, url, reached(7));

const editor: Staging = async (page, url) => {
  const levels = [{ id: "1", text: runnerFormat.write([LEVELS[11]]) }];
  await openWith(page, url, { "pack/runner/mine": { name: "My levels", levels } });
  await page.evaluate(() => location.replace("#/runner/edit/mine/1"));
  await shown(page, "main:not(.title) canvas");
  await showFrames(page, 5);
};

/** Wins the last few days' levels by their coach's routes, each on its day. */
const calendar: Staging = async (page, url) => {
  // The clock brings a display of its own, which must be replaced again.
  await page.clock.setFixedTime(0);
  await stepDisplay(page);
  for (const date of ["2027-03-15", "2027-03-16", "2027-03-17", "2027-03-18"]) {
    await page.clock.setFixedTime(`${date}T12:00`);
    await page.goto(`${url}#/runner/daily/${date}`);
    await shown(page, "html:not(.settling) .play .card");
    await play(page, makeLevel(dailyOrder(date)).moves);
    await showFrames(page, 100);
    await shown(page, ".results");
  }
  await page.goto(`${url}#/runner/daily`);
  await shown(page, ".month");
};

const SHOTS: [files: string[], screen: BrowserContextOptions, stage: Staging][] = [
  [["docs/images/play.png", "public/screenshots/wide.png"], DESKTOP, chase(35)],
  [["docs/images/phone.png", "public/screenshots/narrow.png"], PHONE, chase(35)],
  [["docs/images/title.png"], DESKTOP, title],
  [["docs/images/calendar.png"], PHONE, calendar],
  [["docs/images/editor.png"], DESKTOP, editor],
  [["docs/images/puzzle-pits.png"], DESKTOP, stroll("pits", 20, "right")],
  [["docs/images/cave-in.png"], DESKTOP, stroll("cave", 1, "right right right down right right right down")],
  [["docs/images/find-the-exit.png"], DESKTOP, stroll("exit", 1, "right right down")],
];

/** Pixel art loses nothing that can be seen in 256 colours, at a fraction of the size. */
const shrink = (png: Buffer): Promise<Buffer> => sharp(png).png({ palette: true, dither: 0 }).toBuffer();

const browser = await chromium.launch(launchOptions());
const server = await serveBuilt();
try {
  for (const [files, screen, stage] of SHOTS) {
    const page = await browser.newPage(screen);
    await stepDisplay(page);
    await stage(page, server.url);
    const png = await shrink(await page.screenshot({ animations: "disabled" }));
    await page.close();
    for (const file of files) {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, png);
      console.log(`${file}: ${Math.round(png.length / 1000)} kB`);
    }
  }
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
