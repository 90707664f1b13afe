/** The steps that the search is made of: a tile's walk, a whole dig or a wait, each played in the real game. */
import { NOWHERE, ROW, RunnerAction, type RunnerWorld, Stance } from "../../components/runner.ts";
import { Action, advance } from "../../engine/game.ts";
import { appendMove, type Move } from "../../engine/script.ts";
import { isPlaying } from "../../engine/world.ts";
import { runnerGame } from "../../games/runner.ts";
import { guardIn } from "../../systems/runner/crowd.ts";
import { canDig } from "../../systems/runner/digging.ts";
import { isCentred, isSideways } from "../../systems/runner/position.ts";

/** A step is named by its action, from 0 up to this. */
export const LAST_STEP = RunnerAction.DigRight;

const WAIT_TICKS = 12;
/** Riding on a guard's head, he may not come to the middle of a tile for a long time. */
const LONGEST_WALK = 18;

export const isDig = (action: number): boolean => action >= RunnerAction.DigLeft;

/** Plays a step and returns its ticks, or 0 if it does nothing here. Either way the world may have changed. */
export function playStep(world: RunnerWorld, action: number): number {
  if (isDig(action)) return dig(world, action);
  return action === Action.Wait ? wait(world) : walk(world, action);
}

function dig(world: RunnerWorld, action: number): number {
  const { cell } = world.components.Digger;
  const side = action === RunnerAction.DigLeft ? -1 : 1;
  if (cell[world.runner] !== NOWHERE || !isCentred(world, world.runner) || !canDig(world, side)) return 0;
  advance(runnerGame, world, action);
  let ticks = 1;
  for (; cell[world.runner] !== NOWHERE && isPlaying(world); ticks++) advance(runnerGame, world, Action.Wait);
  return ticks;
}

function wait(world: RunnerWorld): number {
  const { stillTicks } = world.components.Motion;
  for (let ticks = 1; ; ticks++) {
    advance(runnerGame, world, Action.Wait);
    const arrived = stillTicks[world.runner] === 0 && isCentred(world, world.runner);
    if (arrived || ticks === WAIT_TICKS || !isPlaying(world)) return ticks;
  }
}

function walk(world: RunnerWorld, action: number): number {
  const { Position, Motion } = world.components;
  const { runner } = world;
  if (Motion.stance[runner] === Stance.Falling && isCentred(world, runner)) {
    // The only way to steer in a fall is off a head.
    if (!isSideways(action) || guardIn(world, Position.cell[runner] + ROW) === 0) return 0;
  }
  for (let ticks = 1; ; ticks++) {
    advance(runnerGame, world, action);
    if (!isPlaying(world)) return ticks;
    if (ticks === 1 && Motion.stillTicks[runner] !== 0) return 0;
    if (isCentred(world, runner) || ticks === LONGEST_WALK) return ticks;
  }
}

/** Writes steps as a script would: a dig is a press and a wait, and repeats are joined. */
export function movesOf(steps: readonly Move[]): Move[] {
  const moves: Move[] = [];
  for (const { action, ticks } of steps) {
    appendMove(moves, { action, ticks: isDig(action) ? 1 : ticks });
    if (isDig(action) && ticks > 1) appendMove(moves, { action: Action.Wait, ticks: ticks - 1 });
  }
  return moves;
}
