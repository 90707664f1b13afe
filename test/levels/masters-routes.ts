/** What a coach's route through a Masters level must be, for the tests and for the tool that records one. */
import type { RunnerLevel, RunnerWorld } from "../../src/components/runner.ts";
import { Action, defaultStart, isDirection } from "../../src/engine/game.ts";
import { formatScript, type Move, playMoves } from "../../src/engine/script.ts";
import { Status, statusOf } from "../../src/engine/world.ts";
import { runnerGame } from "../../src/games/runner.ts";
import { xOf, yOf } from "../../src/systems/runner/position.ts";
import { judgeRoute } from "../support/coach-rules.ts";
import { needsRiding } from "./masters-ideas.ts";

/** In ticks: how late any one key may be, and how late all of them may be in the same run. */
const ONE_KEY = [6, 12, 18, 30];
const EVERY_KEY = [3, 6, 12];

/** A runner who has stood still starts this many ticks slower, so the same run takes a longer press. */
const SLOW_START = 3;

const progressOf = (world: RunnerWorld, action: number): number =>
  (action === Action.Left || action === Action.Right ? xOf : yOf)(world, world.runner);

/** Plays a route with a wait before some of its keys. Returns whether it wins, and where each move ended. */
function playLate(level: RunnerLevel, route: readonly Move[], delayOf: (move: Move) => number, aims?: number[]) {
  const world = runnerGame.createWorld(level, defaultStart(runnerGame));
  const play = (action: number, ticks: number): void => playMoves(runnerGame, world, [{ action, ticks }]);
  const ends = route.map((move, index) => {
    const { action, ticks } = move;
    play(Action.Wait, delayOf(move));
    play(action, ticks);
    if (aims && isDirection(action) && progressOf(world, action) !== aims[index]) play(action, SLOW_START);
    return progressOf(world, action);
  });
  return { isWon: statusOf(world) === Status.Won, ends };
}

/** The small delays that spoil a route, for a player who takes no notice of guards or holes. */
export function fatalDelays(level: RunnerLevel, route: readonly Move[]): string[] {
  const { ends } = playLate(level, route, () => 0);
  const keys = route.filter(({ action }) => action !== Action.Wait);
  const delays = [
    ...EVERY_KEY.map((ticks) => ({ name: "every key", ticks, late: keys })),
    ...ONE_KEY.flatMap((ticks) => keys.map((key, index) => ({ name: `key ${index + 1}`, ticks, late: [key] }))),
  ];
  return delays
    .filter(({ ticks, late }) => !playLate(level, route, (move) => (late.includes(move) ? ticks : 0), ends).isWon)
    .map(({ name, ticks }) => `${name} is ${ticks} ticks late`);
}

/** The coach's rules, except that nobody can keep clear of a guard whom he rides; and no delay may be fatal. */
export function faultsOfRoute(level: RunnerLevel, route: readonly Move[]): string[] {
  const world = runnerGame.createWorld(level, defaultStart(runnerGame));
  const { status, hurried, nearTicks } = judgeRoute(world, formatScript(runnerGame, route));
  if (status !== "won") return [`it ends ${status}`];
  const near = needsRiding(level) ? [] : nearTicks.map((tick) => `a guard is too near on tick ${tick}`);
  return [...hurried, ...near, ...fatalDelays(level, route)];
}
