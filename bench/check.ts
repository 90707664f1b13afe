import { DEFAULT_SIZE, type RunnerLevel } from "../src/components/runner.ts";
import { problemsOf } from "../src/formats/level-format.ts";
import { readLevels } from "../src/formats/read-levels.ts";
import { runnerFormat } from "../src/formats/runner/format.ts";

const COUNTS = [255, 500, 1000, 2000];
const RUNS = 5;

/** Brick floors all the way down, each with its ladder, so that the checker must visit and dig nearly every tile. */
function generateLevel(index: number): RunnerLevel {
  const tiles: string[][] = Array.from({ length: DEFAULT_SIZE.height }, (_, y) =>
    Array(DEFAULT_SIZE.width).fill(y % 3 === 0 && y > 0 ? "#" : "."),
  );
  for (let floor = 3; floor < DEFAULT_SIZE.height - 1; floor += 3) {
    const x = 1 + ((index * 7 + floor * 5) % (DEFAULT_SIZE.width - 2));
    for (let y = floor; y < floor + 3; y++) tiles[y][x] = "H";
    tiles[floor + 2][x + 1] = "$";
  }
  for (let y = 0; y < 3; y++) tiles[y][0] = "S";
  tiles[DEFAULT_SIZE.height - 2][0] = "&";
  return { name: `Level ${index + 1}`, rules: "standard", rows: tiles.map((row) => row.join("")) };
}

function timeCheck(bytes: Uint8Array): number {
  const start = performance.now();
  const problems = readLevels(runnerFormat, bytes).entries.flatMap((entry) => problemsOf(runnerFormat, entry));
  if (problems.length > 0) throw new Error(`A generated level failed: ${problems[0].message}`);
  return performance.now() - start;
}

/** Prints how long it takes to decode, read and check files of more and more levels. */
export function benchCheck(): void {
  console.log(`Reading and checking a level file (median of ${RUNS} runs)`);
  for (const count of COUNTS) {
    const levels = Array.from({ length: count }, (_, index) => generateLevel(index));
    const bytes = new TextEncoder().encode(runnerFormat.write(levels));
    const median = Array.from({ length: RUNS }, () => timeCheck(bytes)).sort((a, b) => a - b)[RUNS >> 1];
    const each = (median / count).toFixed(2);
    console.log(`  ${String(count).padStart(4)} levels: ${median.toFixed(0).padStart(4)} ms, ${each} ms a level`);
  }
}
