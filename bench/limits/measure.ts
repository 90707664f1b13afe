import { spawn } from "node:child_process";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";

export interface Cost {
  /** For a command, processor time on all threads, start-up included. In the app, the time that the player waits. */
  readonly seconds: number;
  /** The process's peak resident memory. */
  readonly megabytes: number;
  readonly answer: string;
}

/** A row of the benchmark. */
export interface LimitCase {
  readonly name: string;
  /** What the answer or the refusal must say, so that failing early does not pass for being quick. */
  readonly expected: RegExp;
  /** `folder` is for the files that it makes. */
  run(folder: string): Promise<Cost>;
}

const GIVE_UP_MS = 60_000;

const REPORT_USAGE = `
  import { writeSync } from "node:fs";
  process.on("SIGTERM", () => process.exit());
  process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

/** Runs Node in a process of its own. The answer is what it prints or, for a server, what `visit` makes of it. */
export async function measureNode(
  args: readonly string[],
  visit?: (output: Readable) => Promise<string>,
): Promise<Cost> {
  const child = spawn(
    process.execPath,
    ["--import", `data:text/javascript,${encodeURIComponent(REPORT_USAGE)}`, ...args],
    {
      stdio: ["ignore", "pipe", "pipe", "pipe"],
      timeout: GIVE_UP_MS,
      killSignal: "SIGKILL",
    },
  );
  const [, output, errors, report] = child.stdio as Readable[];
  const printed = visit
    ? visit(output)
        .catch(String)
        .finally(() => child.kill())
    : text(output);
  const [out, err, usage] = await Promise.all([printed, text(errors), text(report)]);
  if (usage === "") return { seconds: Number.NaN, megabytes: Number.NaN, answer: `it crashed or hung. ${err}` };
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(usage);
  return { seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024, answer: out + err };
}
