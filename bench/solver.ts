import { existsSync, readFileSync } from "node:fs";
import type { RunnerLevel } from "../src/components/runner.ts";
import { defaultStart } from "../src/engine/game.ts";
import { formatScript, playMoves } from "../src/engine/script.ts";
import { Status, statusOf } from "../src/engine/world.ts";
import { readLevels } from "../src/formats/read-levels.ts";
import { runnerFormat } from "../src/formats/runner/format.ts";
import { runnerGame } from "../src/games/runner.ts";
import { runnerCoach } from "../src/solver/runner/coach.ts";
import { runnerSolver } from "../src/solver/runner/solver.ts";
import { isCoachRoute } from "../test/support/coach-rules.ts";

const SECONDS = 10;
const CLASSIC_FILE = "../shared/levels/lode-runner/classic-odd.txt";
const BUILT_IN_FILE = "levels/builtin.txt";

const levelsIn = (path: string): RunnerLevel[] =>
  readLevels(runnerFormat, readFileSync(path)).entries.map(({ level }) => level);

/** The seconds that it took, shortening included, or undefined. A win counts only if it replays, and a coach's only if it obeys his rules. */
function timeWin(level: RunnerLevel, solver: typeof runnerSolver): number | undefined {
  const world = runnerGame.createWorld(level, defaultStart(runnerGame));
  const began = performance.now();
  const moves = solver.solve(level, world, { seconds: SECONDS });
  const seconds = (performance.now() - began) / 1000;
  if (!moves) return undefined;
  if (solver !== runnerCoach) playMoves(runnerGame, world, moves);
  else if (!isCoachRoute(world, formatScript(runnerGame, moves)))
    throw new Error(`The coach breaks his rules in "${level.name}".`);
  if (statusOf(world) !== Status.Won) throw new Error(`The solver's moves do not win "${level.name}".`);
  return seconds;
}

function benchPack(title: string, levels: readonly RunnerLevel[], solver = runnerSolver): void {
  const results = levels.map((level) => timeWin(level, solver));
  const times = results.filter((seconds) => seconds !== undefined).sort((a, b) => a - b);
  const missed = results.flatMap((seconds, index) => (seconds === undefined ? [index + 1] : []));
  console.log(`  ${title}: ${times.length} of ${levels.length} won`);
  if (times.length > 0) {
    console.log(`    median ${times[times.length >> 1].toFixed(2)} s, slowest ${times[times.length - 1].toFixed(2)} s`);
  }
  if (missed.length > 0) console.log(`    no win found for ${missed.join(", ")} (counting from 1 in the file)`);
}

/** Prints how many levels the solver wins in its time, and the most memory that the process ever held. */
export function benchSolver(): void {
  console.log(`Solving with guards live, at ${SECONDS} s a level`);
  if (existsSync(CLASSIC_FILE)) {
    const levels = levelsIn(CLASSIC_FILE).map((level): RunnerLevel => ({ ...level, rules: "classic" }));
    benchPack("classic-odd.txt, classic rules", levels);
    benchPack("classic-odd.txt, classic rules, coach", levels, runnerCoach);
  } else {
    console.log(`  classic-odd.txt: skipped, because ${CLASSIC_FILE} is absent`);
  }
  benchPack("Built-in levels", levelsIn(BUILT_IN_FILE));
  benchPack("Built-in levels, coach", levelsIn(BUILT_IN_FILE), runnerCoach);
  console.log(`  Peak memory of the whole process: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
}
