/** `npm run smoke:webkit`: wins a level in WebKitGTK, leaves the page in mid-game, returns, and looks for the saves. */
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { serveBuilt } from "./serve-built.ts";
import { eventually, launchWebKit } from "./webkit.ts";

const SCREENSHOT = "test-results/webkit.png";
/** WebDriver's codes for the arrow keys. Level 1 is won without digging. */
const KEYS: Readonly<Record<string, string>> = { left: "\uE012", up: "\uE013", right: "\uE014", down: "\uE015" };
const ENDING_FRAMES = 100;

/** WebKitGTK without a GPU is too slow for timed keys, so the page gets its frames from `showFrames`. */
const STEP_DISPLAY = `
  const waiting = new Map();
  const cancelReal = cancelAnimationFrame.bind(window);
  let nextId = 1e6;
  let now = performance.now();
  window.requestAnimationFrame = (callback) => waiting.set(nextId, callback) && nextId++;
  window.cancelAnimationFrame = (id) => waiting.delete(id) || cancelReal(id);
  window.showFrames = async (count) => {
    for (let frame = 0; frame < count; frame++) {
      now += 1000 / 60;
      for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(now);
      await Promise.resolve();
    }
  };`;

const browser = await launchWebKit();
const run = <Result>(script: string): Promise<Result> => browser.send("execute/sync", { script, args: [] });
const open = (url: string): Promise<void> => browser.send("url", { url });
const screenText = (): Promise<string> => run("return document.body.innerText.replace(/\\s+/g, ' ')");
const see = (wanted: RegExp): Promise<void> => eventually(async () => assert.match(await screenText(), wanted));

async function press(label: string): Promise<void> {
  await eventually(async () => {
    const value = `//button[normalize-space()="${label}"]`;
    const found = await browser.send<Record<string, string>>("element", { using: "xpath", value });
    await browser.send(`element/${Object.values(found)[0]}/click`, {});
  });
}

async function play(script: string): Promise<void> {
  const key = (type: string, value: string): Promise<void> =>
    browser.send("actions", { actions: [{ type: "key", id: "keyboard", actions: [{ type, value }] }] });
  for (const word of script.split(" ")) {
    const [action, ticks] = word.split(":");
    if (action !== "wait") await key("keyDown", KEYS[action]);
    await run(`return showFrames(${ticks})`);
    if (action !== "wait") await key("keyUp", KEYS[action]);
  }
}

async function checkCard(): Promise<void> {
  const [card, board] = await eventually(() =>
    run<number[]>("return ['.card', '.board'].map((part) => document.querySelector(part).offsetHeight)"),
  );
  assert.ok(card < board / 2, `The level card is ${card} px tall, over a board of ${board} px.`);
  console.log(`The level card is ${card} px tall, over a board of ${board} px.`);
}

async function winFirstLevel(): Promise<void> {
  const win = readFileSync("levels/builtin.wins.txt", "utf8").match(/^1 par=\d+ (.+)/m)?.[1];
  await play(`${win} wait:${ENDING_FRAMES}`);
  await see(/Level complete|Level 2/i);
  if (/Level complete/.test(await screenText())) await press("Next level");
  await see(/Level 2/i);
  console.log("Level 1 is won by its recorded keys.");
}

async function findSaves(when: string): Promise<void> {
  await see(/WON 1\/36/);
  await see(/Continue/);
  assert.doesNotMatch(await screenText(), /Not saving/);
  console.log(`${when}, the win and the game in progress are there.`);
}

const server = await serveBuilt();
try {
  await open(server.url);
  await see(/WON 0\/36/);
  await run(STEP_DISPLAY);
  await press("Play");
  await checkCard();
  await winFirstLevel();
  await play("right:30");

  await open(`${server.url}licenses.txt`);
  await open(`${server.url}#/runner`);
  await findSaves("After another page");
  await browser.send("refresh", {});
  await findSaves("After a reload");
  console.log(`Passed in WebKitGTK ${browser.version}.`);
} finally {
  try {
    mkdirSync("test-results", { recursive: true });
    writeFileSync(SCREENSHOT, await browser.send<string>("screenshot"), "base64");
    console.log(`The last screen is in ${SCREENSHOT}.`);
  } finally {
    await Promise.allSettled([browser.close(), server.stop()]);
  }
}
