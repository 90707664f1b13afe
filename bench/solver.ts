import { existsSync, readFileSync } from "node:fs";
import type { RuleSetName, RunnerLevel } from "../src/components/runner.ts";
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
const PUBLIC_FOLDER = "../shared/levels/lode-runner";
const PUBLIC_FILES = ["classic-odd.txt", "fanbook.txt", "revenge.txt"] as const;
/** Every third level of each public file is kept out of tuning, to show what to expect of levels that are new. */
const HELD_OUT_EVERY = 3;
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

type Result = number | undefined;

const rateOf = (results: readonly Result[]): string =>
  `${results.filter((seconds) => seconds !== undefined).length} of ${results.length}`;

function reportTimes(results: readonly Result[]): void {
  const times = results.filter((seconds) => seconds !== undefined).sort((a, b) => a - b);
  if (times.length === 0) return;
  console.log(`    median ${times[times.length >> 1].toFixed(2)} s, slowest ${times[times.length - 1].toFixed(2)} s`);
}

function benchPack(title: string, levels: readonly RunnerLevel[], solver = runnerSolver): void {
  const results = levels.map((level) => timeWin(level, solver));
  const missed = results.flatMap((seconds, index) => (seconds === undefined ? [index + 1] : []));
  console.log(`  ${title}: ${rateOf(results)} won`);
  reportTimes(results);
  if (missed.length > 0) console.log(`    no win found for ${missed.join(", ")} (counting from 1 in the file)`);
}

/** Only the tuning levels' failures are named, so that nobody is tempted by the others. */
function benchPublic(rules: RuleSetName): void {
  const tuned: Result[] = [];
  const heldOut: Result[] = [];
  const isHeldOut = (index: number): boolean => (index + 1) % HELD_OUT_EVERY === 0;
  const report = (title: string, tuned: readonly Result[], heldOut: readonly Result[]): void => {
    const all = rateOf([...tuned, ...heldOut]);
    console.log(`  ${title}, ${rules} rules: ${all} won; tuned ${rateOf(tuned)}, held out ${rateOf(heldOut)}`);
  };
  for (const file of PUBLIC_FILES) {
    const results = levelsIn(`${PUBLIC_FOLDER}/${file}`).map((level) => timeWin({ ...level, rules }, runnerSolver));
    const own = results.filter((_, index) => !isHeldOut(index));
    const others = results.filter((_, index) => isHeldOut(index));
    const missed = results.flatMap((seconds, index) => (seconds === undefined && !isHeldOut(index) ? [index + 1] : []));
    report(file, own, others);
    if (missed.length > 0) console.log(`    no win found for tuning levels ${missed.join(", ")}`);
    tuned.push(...own);
    heldOut.push(...others);
  }
  report("All three", tuned, heldOut);
  reportTimes([...tuned, ...heldOut]);
}

/** Prints how many levels the solver wins in its time, and the most memory that the process ever held. */
export function benchSolver(): void {
  console.log(`Solving with guards live, at ${SECONDS} s a level`);
  benchPack("Built-in levels", levelsIn(BUILT_IN_FILE));
  benchPack("Built-in levels, coach", levelsIn(BUILT_IN_FILE), runnerCoach);
  if (PUBLIC_FILES.every((file) => existsSync(`${PUBLIC_FOLDER}/${file}`))) {
    benchPublic("1983");
    benchPublic("classic");
  } else {
    console.log(`  Public levels: skipped, because they are not in ${PUBLIC_FOLDER}`);
  }
  console.log(`  Peak memory of the whole process: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
}
