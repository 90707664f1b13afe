import type { Page } from "@playwright/test";
import { DEFAULT_SIZE } from "../../src/components/runner.ts";
import { openWith, practise, shown } from "../../tools/drive.ts";
import { detail, median, report } from "../report.ts";

const PRESSES = 30;
const STILL_FRAMES = 10;

const EMPTY_ROW = ".".repeat(DEFAULT_SIZE.width);
const LONE_RUNNER = [
  ...Array(DEFAULT_SIZE.height - 2).fill(EMPTY_ROW),
  `${".".repeat(13)}&${".".repeat(13)}$`,
  "#".repeat(DEFAULT_SIZE.width),
];

interface Response {
  frames: number;
  ms: number;
}

declare const probe: { stillFrames: number; response?: Response };

/** Runs in the page. After each frame, compares the strip of the board where the runner stands with the last. */
function watchPixels(rows: number): void {
  const probe: { stillFrames: number; response?: Response } = { stillFrames: 0 };
  Object.assign(window, { probe });
  let before: Uint32Array = new Uint32Array();
  let press: { at: number; frames: number } | undefined;
  const onKey = ({ timeStamp }: Event): void => {
    press = { at: timeStamp, frames: 0 };
    probe.response = undefined;
  };
  addEventListener("keydown", onKey, true);
  const look = (): void => {
    const canvas = document.querySelector<HTMLCanvasElement>(".play .board-surface");
    const context = canvas?.getContext("2d");
    if (!canvas || !context) return;
    const tile = canvas.height / rows;
    const pixels = new Uint32Array(context.getImageData(0, tile * (rows - 2), canvas.width, tile).data.buffer);
    const hasChanged = pixels.some((pixel, index) => pixel !== before[index]);
    before = pixels;
    probe.stillFrames = hasChanged ? 0 : probe.stillFrames + 1;
    if (!press) return;
    press.frames++;
    if (hasChanged) probe.response ??= { frames: press.frames, ms: performance.now() - press.at };
  };
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      callback(now);
      look();
    });
}

/** Real key presses to a runner at rest. Reduced motion stops his blinking, so that only a key can change a pixel. */
export async function benchKeyPress(page: Page, url: string): Promise<void> {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(watchPixels, DEFAULT_SIZE.height);
  await openWith(page, url, {
    "pack/runner/bench": { name: "Bench", levels: [{ id: "1", text: LONE_RUNNER.join("\n") }] },
    "settings/app": { packs: { runner: "bench" } },
  });
  await practise(page);
  await page.keyboard.press("ArrowDown");
  await shown(page, "[data-phase=playing]");
  const responses: Response[] = [];
  for (let press = 0; press < PRESSES; press++) {
    const key = press % 4 < 2 ? "ArrowLeft" : "ArrowRight";
    await page.waitForFunction((frames) => probe.stillFrames >= frames, STILL_FRAMES, { polling: 7 });
    await page.keyboard.down(key);
    const response = await page.waitForFunction(() => probe.response, null, { polling: 7 });
    responses.push((await response.jsonValue()) as Response);
    await page.keyboard.up(key);
  }
  const worst = Math.max(...responses.map(({ frames }) => frames));
  report("Frames from key press to changed pixels", `${worst}`, "2", worst <= 2);
  detail(`the worst of ${PRESSES} presses; median ${median(responses.map(({ ms }) => ms)).toFixed(0)} ms`);
}
