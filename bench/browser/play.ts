/** The last built-in level, with its six guards, played in real time by its recorded win, with sound on. */
import type { CDPSession, Page } from "@playwright/test";
import { runnerBuiltIn } from "../../src/formats/runner/built-in.ts";
import { openWith, practise, reached, shown } from "../../tools/drive.ts";
import { detail, median, report } from "../report.ts";

const PLAY_MS = 30_000;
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

async function startPlaying(page: Page, url: string, withDraws = false): Promise<CDPSession> {
  await page.addInitScript(count, withDraws);
  await openWith(page, url, reached(runnerBuiltIn.wins.length));
  await practise(page);
  await page.keyboard.press("KeyH");
  await shown(page, "[data-phase=playing]");
  return page.context().newCDPSession(page);
}

/** What the page does in a while, at the end of which it must be in a given phase. */
async function watch(page: Page, ms: number, phase: string): Promise<typeof counts> {
  await page.evaluate(() => Object.assign(counts, { frames: 0, draws: 0, sounds: 0 }));
  await page.waitForTimeout(ms);
  const seen = await page.evaluate(() => ({ ...counts, phase: document.querySelector("main")?.dataset.phase }));
  if (seen.phase !== phase) throw new Error(`The game should be ${phase}, but is ${seen.phase}.`);
  return seen;
}

export async function benchScriptTime(page: Page, url: string): Promise<void> {
  const cdp = await startPlaying(page, url);
  await cdp.send("Performance.enable");
  const metrics = async (): Promise<Record<string, number>> =>
    Object.fromEntries((await cdp.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]));
  const before = await metrics();
  const { frames, sounds } = await watch(page, PLAY_MS, "playing");
  const after = await metrics();
  if (sounds === 0) throw new Error("The game made no sound.");
  const seconds = after.Timestamp - before.Timestamp;
  const [script, all] = ["ScriptDuration", "TaskDuration"].map((key) => ((after[key] - before[key]) * 1000) / seconds);
  const rate = frames / seconds;
  report("Script time a second of play", `${script.toFixed(1)} ms`, "12 ms", script <= 12);
  detail(`over ${seconds.toFixed(0)} s with ${sounds} notes played; all main-thread work is ${all.toFixed(0)} ms`);
  report("Frames a second", rate.toFixed(1), "60", Math.round(rate) >= 60);
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Both in microseconds. */
  ts: number;
  dur?: number;
}

/** The milliseconds of all main-thread tasks, from each task that runs a frame's callbacks up to the next. */
function workByFrame(events: readonly TraceEvent[]): number[] {
  const frames = events.filter(({ name }) => name === "FireAnimationFrame").sort((a, b) => a.ts - b.ts);
  const isMainTask = ({ name, pid, tid }: TraceEvent): boolean =>
    name === "RunTask" && pid === frames[0].pid && tid === frames[0].tid;
  const work: number[] = [];
  let next = 0;
  for (const { ts, dur = 0 } of events.filter(isMainTask).sort((a, b) => a.ts - b.ts)) {
    if (frames[next]?.ts <= ts + dur) work.push(0);
    while (frames[next]?.ts <= ts + dur) next++;
    if (work.length > 0) work[work.length - 1] += dur / 1000;
  }
  return work;
}

export async function benchSlowFrames(page: Page, url: string): Promise<void> {
  const cdp = await startPlaying(page, url);
  const browser = page.context().browser();
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await browser?.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
  await watch(page, PLAY_MS, "playing");
  const work = workByFrame(JSON.parse(String(await browser?.stopTracing())).traceEvents);
  const slow = work.filter((ms) => ms > FRAME_LIMIT_MS).length;
  const percent = (slow / work.length) * 100;
  report("Frames over 17 ms, CPU slowed four times", `${percent.toFixed(2)}%`, "under 1%", percent < 1);
  detail(`${slow} of ${work.length}; median ${median(work).toFixed(1)} ms, longest ${Math.max(...work).toFixed(1)} ms`);
}

export async function benchPause(page: Page, url: string): Promise<void> {
  await startPlaying(page, url, true);
  const playing = await watch(page, WATCH_MS, "playing");
  await page.keyboard.press("Escape");
  await shown(page, "dialog[open]");
  const { draws, frames } = await watch(page, WATCH_MS, "paused");
  report("Canvas calls in 2 s of pause", `${draws}`, "0", draws === 0 && frames === 0 && playing.draws > 0);
  detail(`${frames} frames asked for; in 2 s of play, ${playing.draws} calls in ${playing.frames} frames`);
}
