/** The last built-in level, with its six guards, played in real time by its recorded win, with sound on. */
import type { Page } from "@playwright/test";
import { runnerBuiltIn } from "../../src/formats/runner/built-in.ts";
import { openWith, practise, reached, shown } from "../../tools/drive.ts";
import { detail, median, report } from "../report.ts";

const PLAY_MS = 30_000;
/** A player looks at the level before starting it. */
const CARD_MS = 1500;
const WATCH_MS = 2000;
const FRAME_LIMIT_MS = 17;

declare const counts: { frames: number; draws: number; sounds: number };

/** Runs in the page. Counting draws takes time, so it is left out where time is measured. */
function count(withDraws: boolean): void {
  const counts = { frames: 0, draws: 0, sounds: 0 };
  Object.assign(window, { counts });
  const spy = <Owner>(owner: Owner, method: keyof Owner, counter: keyof typeof counts): void => {
    const original = owner[method] as (...args: unknown[]) => unknown;
    owner[method] = function (this: Owner, ...args: unknown[]): unknown {
      counts[counter]++;
      return original.apply(this, args);
    } as Owner[keyof Owner];
  };
  spy(window, "requestAnimationFrame", "frames");
  spy(AudioScheduledSourceNode.prototype, "start", "sounds");
  spy(AudioBufferSourceNode.prototype, "start", "sounds");
  if (!withDraws) return;
  for (const method of ["clearRect", "fillRect", "drawImage"] as const) {
    spy(CanvasRenderingContext2D.prototype, method, "draws");
  }
}

async function startPlaying(page: Page, url: string, withDraws = false): Promise<void> {
  await page.addInitScript(count, withDraws);
  await openWith(page, url, reached(runnerBuiltIn.wins.length));
  await practise(page);
  await page.waitForTimeout(CARD_MS);
  await page.keyboard.press("KeyH");
  await shown(page, "[data-phase=playing]");
}

/** What the page does in a while, at the end of which it must be in a given phase. */
async function watch(page: Page, ms: number, phase: string): Promise<typeof counts & { seconds: number }> {
  const began = await page.evaluate(
    () => Object.assign(counts, { frames: 0, draws: 0, sounds: 0 }) && performance.now(),
  );
  await page.waitForTimeout(ms);
  const seen = await page.evaluate(
    (from) => ({
      ...counts,
      seconds: (performance.now() - from) / 1000,
      phase: document.querySelector("main")?.dataset.phase,
    }),
    began,
  );
  if (seen.phase !== phase) throw new Error(`The game should be ${phase}, but is ${seen.phase}.`);
  return seen;
}

type Clock = "threadTicks" | "timeTicks";

/** Starts a meter. Reading it gives the milliseconds of script in each second since. */
async function meterScript(page: Page, timeDomain: Clock): Promise<() => Promise<number>> {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Performance.enable", { timeDomain });
  const metrics = async (): Promise<Record<string, number>> =>
    Object.fromEntries((await cdp.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]));
  const before = await metrics();
  return async () => {
    const after = await metrics();
    return ((after.ScriptDuration - before.ScriptDuration) * 1000) / (after.Timestamp - before.Timestamp);
  };
}

/** Wall time includes any moment in which the system gave the page's core to another thread. */
async function scriptTimes(page: Page, during: () => Promise<unknown>): Promise<[cpu: number, wall: number]> {
  const [cpu, wall] = [await meterScript(page, "threadTicks"), await meterScript(page, "timeTicks")];
  await during();
  return [await cpu(), await wall()];
}

/** Runs in a blank page. It is the least that any game on a canvas does, and shows what the machine itself costs. */
function animateOneSquare(): void {
  const canvas = Object.assign(document.createElement("canvas"), { width: 1176, height: 672 });
  const context = document.body.appendChild(canvas).getContext("2d");
  const draw = (now: number): void => {
    requestAnimationFrame(draw);
    context?.clearRect(0, 0, canvas.width, canvas.height);
    context?.fillRect((now / 10) % 1000, 0, 42, 42);
  };
  draw(0);
}

export async function benchScriptTime(page: Page, url: string): Promise<void> {
  await page.evaluate(animateOneSquare);
  const floor = await scriptTimes(page, () => page.waitForTimeout(PLAY_MS / 3));
  await startPlaying(page, url);
  let rate = 0;
  const [cpu, wall] = await scriptTimes(page, async () => {
    const { frames, sounds, seconds } = await watch(page, PLAY_MS, "playing");
    if (sounds === 0) throw new Error("The game made no sound.");
    rate = frames / seconds;
  });
  report("Script a second of play, processor time", `${cpu.toFixed(1)} ms`, "12 ms", cpu <= 12);
  report("Script a second of play, wall time", `${wall.toFixed(1)} ms`, "12 ms", wall <= 12);
  detail(`a blank page that moves one square takes ${floor.map((ms) => ms.toFixed(1)).join(" and ")} ms`);
  report("Frames a second", rate.toFixed(1), "60", Math.round(rate) >= 60);
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In microseconds. */
  ts: number;
  dur?: number;
  /** The part of `dur` in which the thread had a core. */
  tdur?: number;
}

/** The milliseconds of all main-thread tasks, from each task that runs a frame's callbacks up to the next. */
function workByFrame(events: readonly TraceEvent[], clock: "dur" | "tdur"): number[] {
  const frames = events.filter(({ name }) => name === "FireAnimationFrame").sort((a, b) => a.ts - b.ts);
  const isMainTask = ({ name, pid, tid }: TraceEvent): boolean =>
    name === "RunTask" && pid === frames[0].pid && tid === frames[0].tid;
  const work: number[] = [];
  let next = 0;
  for (const { ts, dur = 0, [clock]: spent = 0 } of events.filter(isMainTask).sort((a, b) => a.ts - b.ts)) {
    if (frames[next]?.ts <= ts + dur) work.push(0);
    while (frames[next]?.ts <= ts + dur) next++;
    if (work.length > 0) work[work.length - 1] += spent / 1000;
  }
  return work;
}

async function traceSlowed(page: Page, during: () => Promise<unknown>): Promise<TraceEvent[]> {
  const browser = page.context().browser();
  const cdp = await page.context().newCDPSession(page);
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await browser?.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  await during();
  const { traceEvents } = JSON.parse(String(await browser?.stopTracing()));
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return traceEvents;
}

const slowPercent = (work: readonly number[]): number =>
  (work.filter((ms) => ms > FRAME_LIMIT_MS).length / work.length) * 100;

async function timeSlowFrames(page: Page, label: string): Promise<void> {
  const traceEvents = await traceSlowed(page, () => watch(page, PLAY_MS, "playing"));
  for (const [clock, name] of [
    ["tdur", "processor"],
    ["dur", "wall"],
  ] as const) {
    const work = workByFrame(traceEvents, clock);
    const percent = slowPercent(work);
    report(`${label}, slowed 4x, ${name}`, `${percent.toFixed(2)}%`, "under 1%", percent < 1);
    detail(`${work.length} frames; median ${median(work).toFixed(1)} ms, longest ${Math.max(...work).toFixed(1)} ms`);
  }
}

export async function benchSlowFrames(page: Page, url: string): Promise<void> {
  await startPlaying(page, url);
  await timeSlowFrames(page, "Frames over 17 ms");
}

/** Runs in a blank page. It is the least that a scrolling canvas does. */
function slideOnePicture({ width, height }: { width: number; height: number }): void {
  const [screen, picture] = [width, width * 2].map((across) =>
    Object.assign(document.createElement("canvas"), { width: across, height }).getContext("2d", { alpha: false }),
  );
  if (!screen || !picture) return;
  picture.fillRect(0, 0, width, height);
  document.body.append(screen.canvas);
  const draw = (now: number): void => {
    requestAnimationFrame(draw);
    screen.drawImage(picture.canvas, -Math.round((now / 5) % width), 0);
  };
  draw(0);
}

/** On a phone, where the board scrolls. */
export async function benchCamera(page: Page, url: string): Promise<void> {
  await startPlaying(page, url);
  await shown(page, ".minimap:not([hidden])");
  await timeSlowFrames(page, "With the camera");
  const size = await page.$eval(".board-surface", ({ width, height }: HTMLCanvasElement) => ({ width, height }));
  await page.goto("about:blank");
  await page.evaluate(slideOnePicture, size);
  const floor = workByFrame(await traceSlowed(page, () => page.waitForTimeout(PLAY_MS / 3)), "dur");
  const [typical, percent] = [median(floor).toFixed(1), slowPercent(floor).toFixed(2)];
  detail(`a blank page that slides one picture of that size: median ${typical} ms, and ${percent}% over 17 ms`);
}

export async function benchPause(page: Page, url: string): Promise<void> {
  await startPlaying(page, url, true);
  const playing = await watch(page, WATCH_MS, "playing");
  await page.keyboard.press("Escape");
  await shown(page, "dialog[open]");
  // The board is drawn once more, to fit beside the menu.
  await page.waitForTimeout(CARD_MS);
  const { draws, frames } = await watch(page, WATCH_MS, "paused");
  report("Canvas calls in 2 s of pause", `${draws}`, "0", draws === 0 && frames === 0 && playing.draws > 0);
  detail(`${frames} frames asked for; in 2 s of play, ${playing.draws} calls in ${playing.frames} frames`);
}
