import { getHeapSpaceStatistics } from "node:v8";
import { type RuleSetName, RunnerAction, type RunnerLevel, type RunnerWorld } from "../src/components/runner.ts";
import { advance, defaultStart } from "../src/engine/game.ts";
import { isPlaying, Status, statusOf } from "../src/engine/world.ts";
import { runnerGame } from "../src/games/runner.ts";
import { runnerSolver } from "../src/solver/runner/solver.ts";

const RUNS = 7;
const TICKS_A_RUN = 1_000_000;
/** Few enough that a leak of a byte a tick shows before the collector can hide it. */
const TICKS_A_WEIGHING = 20_000;

/** Six guards who can all get to the runner, thin floors and thick, and gold that must be dug for. */
const ROWS = [
  "S...........................",
  "S..0....$.......0.....$.....",
  "####H#######---#######H#####",
  "....H.................H.....",
  ".$..H....0....$.......H..$..",
  "########H##########H########",
  "###$####H##########H####$###",
  "........H...$......H.....0..",
  "..H######----------######H..",
  "..H......................H..",
  "..H..0...$........$......H..",
  "######H#######H######H######",
  "######H###$###H######H######",
  "......H.......H......H......",
  ".$....H....&..H......H..$.0.",
  "@@@@@@@@@@@@@@@@@@@@@@@@@@@@",
];

/** A whole game that the solver won, so the runner is on the move and the guards are after him all the way through. */
function findGame(level: RunnerLevel, world: RunnerWorld): Uint8Array {
  const moves = runnerSolver.solve(level, world, { seconds: 120 });
  if (!moves) throw new Error("No win was found for the benchmark's level.");
  return Uint8Array.from(moves.flatMap(({ action, ticks }) => Array<number>(ticks).fill(action)));
}

const youngBytes = (): number =>
  getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space")?.space_used_size ?? Number.NaN;

function median(measure: () => number): number {
  return Array.from({ length: RUNS }, measure).sort((a, b) => a - b)[RUNS >> 1];
}

function benchRules(rules: RuleSetName): void {
  const level = { name: "Benchmark", rules, rows: ROWS };
  const world = runnerGame.createWorld(level, defaultStart(runnerGame));
  const start = world.bytes.slice();
  const actions = findGame(level, world);

  /** Plays the game as many times as it takes to pass a number of ticks, and returns the ticks played. */
  function play(atLeast: number): number {
    let ticks = 0;
    for (; ticks < atLeast; ticks += actions.length) {
      world.bytes.set(start);
      for (let tick = 0; tick < actions.length && isPlaying(world); tick++) advance(runnerGame, world, actions[tick]);
      if (statusOf(world) !== Status.Won) throw new Error("The benchmark's game was not won.");
    }
    return ticks;
  }

  function bytesFor(work: () => number): [bytes: number, ticks: number] {
    const before = youngBytes();
    const ticks = work();
    return [youngBytes() - before, ticks];
  }

  const rate = median(() => {
    const began = performance.now();
    return (play(TICKS_A_RUN) * 1000) / (performance.now() - began);
  });
  // Weighing the heap allocates, so the weight of doing nothing is taken off.
  const tare = median(() => bytesFor(() => 0)[0]);
  const garbage = median(() => {
    const [bytes, ticks] = bytesFor(() => play(TICKS_A_WEIGHING));
    return (bytes - tare) / ticks;
  });
  const digs = actions.filter((action) => action >= RunnerAction.DigLeft).length;
  console.log(
    `  ${rules.padEnd(8)} ${Math.round(rate).toLocaleString("en")} ticks a second, ${garbage.toFixed(2)} bytes ` +
      `allocated a tick (a game of ${actions.length} ticks and ${digs} digs)`,
  );
}

/** Prints the speed of the simulation alone, and the garbage that it makes. */
export function benchTicks(): void {
  console.log(`Headless play with six guards hunting, or five under 1983 rules (median of ${RUNS} runs)`);
  benchRules("standard");
  benchRules("classic");
  benchRules("1983");
}
