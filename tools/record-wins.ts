/**
 * Keeps levels/builtin.wins.txt in step with levels/builtin.txt: `npx tsx tools/record-wins.ts [--coach] [LEVEL...]`.
 * A level whose win is missing or broken is solved again. The levels named by number get a search for a shorter win.
 * With `--coach` it does the same for levels/builtin.coach.txt instead, and with `--masters` for levels/masters.*.
 */
import { readFileSync, writeFileSync } from "node:fs";
import type { RunnerLevel, RunnerWorld } from "../src/components/runner.ts";
import { Action, defaultStart } from "../src/engine/game.ts";
import { appendMove, formatScript, type Move, parseScript, playMoves, totalTicks } from "../src/engine/script.ts";
import { Status, statusOf, tickOf } from "../src/engine/world.ts";
import { readWins } from "../src/formats/built-in.ts";
import { runnerFormat } from "../src/formats/runner/format.ts";
import { runnerGame } from "../src/games/runner.ts";
import { runnerCoach } from "../src/solver/runner/coach.ts";
import { runnerSolver } from "../src/solver/runner/solver.ts";
import type { SolveOptions } from "../src/solver/solver.ts";
import { faultsOfRoute } from "../test/levels/masters-routes.ts";
import { isCoachRoute } from "../test/support/coach-rules.ts";
import { parFor } from "./par.ts";

const isMasters = process.argv.includes("--masters");
const SERIES = isMasters ? "masters" : "builtin";
const COMMAND = `tools/record-wins.ts${isMasters ? " --masters" : ""}`;

const fileOf = (ending: string): URL => new URL(`../levels/${SERIES}.${ending}`, import.meta.url);

const secondsOf = (moves: readonly Move[]): number => totalTicks(moves) / runnerGame.ticksPerSecond;

const WINS = {
  file: fileOf("wins.txt"),
  heading: `; A win for each level in ${SERIES}.txt, with its par in seconds. Written by ${COMMAND}.`,
  solver: runnerSolver,
  limit: { seconds: 30 },
  retryLimit: { seconds: 0.5 },
  retries: 24,
  pauseTicks: 0,
  isAllowed: (): boolean => true,
  fieldsOf: (win: readonly Move[]): string[] => [`par=${parFor(secondsOf(win))}`],
};

const COACH_ROUTES = {
  file: fileOf("coach.txt"),
  heading: `; The coach's route through each level in ${SERIES}.txt. Written by ${COMMAND} --coach.`,
  solver: runnerCoach,
  limit: { seconds: Number.POSITIVE_INFINITY, states: 1_000_000 },
  retryLimit: { seconds: Number.POSITIVE_INFINITY, states: 250_000 },
  retries: 6,
  pauseTicks: 12,
  isAllowed: (level: RunnerLevel, moves: readonly Move[]): boolean =>
    isMasters
      ? faultsOfRoute(level, moves).length === 0
      : isCoachRoute(play(level, []), formatScript(runnerGame, moves)),
  fieldsOf: (): string[] => [],
};

const kind = process.argv.includes("--coach") ? COACH_ROUTES : WINS;

function play(level: RunnerLevel, moves: readonly Move[]): RunnerWorld {
  const world = runnerGame.createWorld(level, defaultStart(runnerGame));
  playMoves(runnerGame, world, moves);
  return world;
}

/** Whether the moves win on their last tick, in a way that the file allows. */
function isSound(level: RunnerLevel, moves: readonly Move[]): boolean {
  const world = play(level, moves);
  return statusOf(world) === Status.Won && tickOf(world) === totalTicks(moves) && kind.isAllowed(level, moves);
}

function finish(level: RunnerLevel, opening: readonly Move[], limit: SolveOptions): Move[] | undefined {
  const rest = kind.solver.solve(level, play(level, opening), limit);
  if (!rest) return undefined;
  const moves: Move[] = [];
  for (const move of [...opening, ...rest]) appendMove(moves, move);
  return isSound(level, moves) ? moves : undefined;
}

/** Solves again from later and later points of the best win. A short pause there leads the solver down another line. */
function shorten(level: RunnerLevel, win: Move[]): Move[] {
  let best = win;
  for (let retry = 0; retry < kind.retries; retry++) {
    const opening = best.slice(0, Math.floor(best.length * (retry / kind.retries) ** 2));
    const pause = kind.pauseTicks + (retry % 4) * 6;
    if (pause > 0) opening.push({ action: Action.Wait, ticks: pause });
    const other = finish(level, opening, kind.retryLimit);
    if (other && totalTicks(other) < totalTicks(best)) best = other;
  }
  return best;
}

const named = process.argv.slice(2).map(Number);
const recorded = readWins(readFileSync(kind.file, "utf8"));
const lines = [kind.heading];
for (const [index, { level }] of runnerFormat.read(readFileSync(fileOf("txt"), "utf8")).entries.entries()) {
  const number = index + 1;
  const old = parseScript(runnerGame, recorded[index]?.moves ?? "");
  let win = isSound(level, old) ? old : finish(level, [], kind.limit);
  if (!win) {
    console.error(`${number} ${level.name}: no win found.`);
    process.exitCode = 1;
    continue;
  }
  if (named.includes(number)) win = shorten(level, win);
  if (win !== old) console.log(`${number} ${level.name}: won in ${secondsOf(win).toFixed(1)} s`, ...kind.fieldsOf(win));
  lines.push([number, ...kind.fieldsOf(win), formatScript(runnerGame, win)].join(" "));
}
writeFileSync(kind.file, `${lines.join("\n")}\n`);
