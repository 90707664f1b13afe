/**
 * Keeps levels/builtin.wins.txt in step with levels/builtin.txt: `npx tsx tools/record-wins.ts [LEVEL...]`.
 * A level whose win is missing or broken is solved again. The levels named by number get a search for a shorter win.
 */
import { readFileSync, writeFileSync } from "node:fs";
import type { RunnerLevel, RunnerWorld } from "../src/components/runner.ts";
import { Action, defaultStart } from "../src/engine/game.ts";
import { appendMove, formatScript, type Move, parseScript, playMoves, totalTicks } from "../src/engine/script.ts";
import { Status, statusOf, tickOf } from "../src/engine/world.ts";
import { readWins } from "../src/formats/built-in.ts";
import { runnerFormat } from "../src/formats/runner/format.ts";
import { runnerGame } from "../src/games/runner.ts";
import { runnerSolver } from "../src/solver/runner/solver.ts";

const LEVELS_FILE = new URL("../levels/builtin.txt", import.meta.url);
const WINS_FILE = new URL("../levels/builtin.wins.txt", import.meta.url);
const HEADING = "; A win for each level in builtin.txt, with its par in seconds. Written by tools/record-wins.ts.";

const SOLVE_SECONDS = 30;
const RETRY_SECONDS = 0.5;
const RETRIES = 24;

const secondsOf = (moves: readonly Move[]): number => totalTicks(moves) / runnerGame.ticksPerSecond;

/** The solver never hesitates, so par is half as long again as its win, plus 10 s, rounded up to 5 s. */
const parOf = (win: readonly Move[]): number => Math.ceil((secondsOf(win) * 1.5 + 10) / 5) * 5;

function play(level: RunnerLevel, moves: readonly Move[]): RunnerWorld {
  const world = runnerGame.createWorld(level, defaultStart(runnerGame));
  playMoves(runnerGame, world, moves);
  return world;
}

function winsOnLastTick(level: RunnerLevel, moves: readonly Move[]): boolean {
  const world = play(level, moves);
  return statusOf(world) === Status.Won && tickOf(world) === totalTicks(moves);
}

function finish(level: RunnerLevel, opening: readonly Move[], seconds: number): Move[] | undefined {
  const rest = runnerSolver.solve(level, play(level, opening), { seconds });
  if (!rest) return undefined;
  const moves: Move[] = [];
  for (const move of [...opening, ...rest]) appendMove(moves, move);
  return winsOnLastTick(level, moves) ? moves : undefined;
}

/** Solves again from later and later points of the best win. A short pause there leads the solver down another line. */
function shorten(level: RunnerLevel, win: Move[]): Move[] {
  let best = win;
  for (let retry = 0; retry < RETRIES; retry++) {
    const opening = best.slice(0, Math.floor(best.length * (retry / RETRIES) ** 2));
    if (retry % 4 > 0) opening.push({ action: Action.Wait, ticks: (retry % 4) * 6 });
    const other = finish(level, opening, RETRY_SECONDS);
    if (other && totalTicks(other) < totalTicks(best)) best = other;
  }
  return best;
}

const named = process.argv.slice(2).map(Number);
const recorded = readWins(readFileSync(WINS_FILE, "utf8"));
const lines = [HEADING];
for (const [index, { level }] of runnerFormat.read(readFileSync(LEVELS_FILE, "utf8")).entries.entries()) {
  const number = index + 1;
  const old = parseScript(runnerGame, recorded[index]?.moves ?? "");
  let win = winsOnLastTick(level, old) ? old : finish(level, [], SOLVE_SECONDS);
  if (!win) {
    console.error(`${number} ${level.name}: no win found in ${SOLVE_SECONDS} s.`);
    process.exitCode = 1;
    continue;
  }
  if (named.includes(number)) win = shorten(level, win);
  if (win !== old) console.log(`${number} ${level.name}: won in ${secondsOf(win).toFixed(1)} s, par ${parOf(win)} s.`);
  lines.push(`${number} par=${parOf(win)} ${formatScript(runnerGame, win)}`);
}
writeFileSync(WINS_FILE, `${lines.join("\n")}\n`);
