import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { APP_CASES } from "./limits/app.ts";
import { COMMAND_CASES } from "./limits/command.ts";
import type { LimitCase } from "./limits/measure.ts";
import { detail, report } from "./report.ts";

const MAX_SECONDS = 2;
const MAX_MEGABYTES = 256;

const CASES: readonly LimitCase[] = [...COMMAND_CASES, ...APP_CASES];

/** Prints what each small but costly input takes to answer or refuse. */
export async function benchLimits(): Promise<void> {
  console.log("Small inputs that ask for much work (time and peak memory)");
  const folder = mkdtempSync(join(tmpdir(), "gold-runner-limits-"));
  try {
    for (const { name, expected, run } of CASES) {
      const { seconds, megabytes, answer } = await run(folder);
      const isRight = expected.test(answer);
      const isMet = isRight && seconds <= MAX_SECONDS && megabytes <= MAX_MEGABYTES;
      const figure = `${seconds.toFixed(2)} s ${megabytes.toFixed(0).padStart(4)} MB`;
      report(name, figure, `${MAX_SECONDS} s and ${MAX_MEGABYTES} MB`, isMet);
      if (!isRight) detail(`Expected ${expected}, but got: ${answer.slice(-200)}`);
      if (!isMet) process.exitCode = 1;
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
