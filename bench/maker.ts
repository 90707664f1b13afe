import type { Difficulty } from "../src/maker/order.ts";
import { type Candidate, selectLevel } from "../src/maker/selection.ts";
import { detail, median, report } from "./report.ts";

const SEEDS = 100;
const DIFFICULTIES: readonly Difficulty[] = [1, 2, 3, 4, 5];
const TARGET_SECONDS = { median: 1, worst: 5 } as const;

const FIGURES: Readonly<Record<string, (level: Candidate) => number>> = {
  effort: ({ effort }) => effort,
  digs: ({ review }) => review.deeds.dig.length,
  stepped: ({ review }) => review.deeds["stepped-dig"].length,
  traps: ({ review }) => review.deeds.trap.length,
  forced: ({ review }) => review.forcedOrder,
  seconds: ({ review }) => Math.round(review.seconds),
};

function benchGrade(difficulty: Difficulty, isNarrow: boolean): void {
  const times: number[] = [];
  const levels = Array.from({ length: SEEDS }, (_, index) => {
    const before = process.cpuUsage();
    const level = selectLevel({ seed: index + 1, difficulty, isNarrow });
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1e6);
    return level;
  });
  const title = `Difficulty ${difficulty}, ${isNarrow ? "narrow" : "wide"}`;
  for (const [kind, seconds] of [
    ["median", median(times)],
    ["worst", Math.max(...times)],
  ] as const) {
    const target = TARGET_SECONDS[kind];
    report(`${title}, ${kind}`, `${seconds.toFixed(2)} s`, `at most ${target} s`, seconds <= target);
  }
  const medians = Object.entries(FIGURES).map(([name, figureOf]) => `${name} ${median(levels.map(figureOf))}`);
  detail(`median ${medians.join(", ")}; ${levels.filter(({ miss }) => miss > 0).length} near misses`);
}

/** Prints the processor time that a level takes to make, and what the routes of each difficulty have to do. */
export function benchMaker(): void {
  console.log(`Making levels, from seeds 1 to ${SEEDS}`);
  for (const isNarrow of [false, true]) for (const difficulty of DIFFICULTIES) benchGrade(difficulty, isNarrow);
}
