/** The steps that the search is made of: a tile's walk, a whole dig or a wait, each played in the real game. */
import { CELL_STEP, NOWHERE, ROW, RunnerAction, type RunnerWorld, Stance } from "../../components/runner.ts";
import { Action, advance } from "../../engine/game.ts";
import { appendMove, type Move } from "../../engine/script.ts";
import { isPlaying } from "../../engine/world.ts";
import { runnerGame } from "../../games/runner.ts";
import { guardIn } from "../../systems/runner/crowd.ts";
import { canDig } from "../../systems/runner/digging.ts";
import { canLeave } from "../../systems/runner/movement.ts";
import { isCentred, isSideways } from "../../systems/runner/position.ts";

/** A step is named by its action, which is below this. */
export const STEP_KINDS = RunnerAction.DigRight + 1;

export const WAIT_TICKS = 12;
/** Riding on a guard's head, he may not come to the middle of a tile for a long time. */
const LONGEST_WALK = 18;

const isDig = (action: number): boolean => action >= RunnerAction.DigLeft;

/** The cell that a step is likely to end in, or `NOWHERE` if it plainly does nothing here. */
export function destinationOf(world: RunnerWorld, action: number): number {
  const { Position, Motion, Digger } = world.components;
  const { runner } = world;
  const cell = Position.cell[runner];
  const isFalling = Motion.stance[runner] === Stance.Falling;
  if (action === Action.Wait) return isFalling ? cell + ROW : cell;
  if (Digger.cell[runner] !== NOWHERE) return NOWHERE;
  if (!isCentred(world, runner)) return isDig(action) ? NOWHERE : cell + CELL_STEP[action];
  if (isDig(action)) return canDig(world, action === RunnerAction.DigLeft ? -1 : 1) ? cell : NOWHERE;
  // The only way to steer in a fall is off a head.
  if (isFalling && !(isSideways(action) && guardIn(world, cell + ROW) !== 0)) return NOWHERE;
  const mayGo = canLeave(world, cell, action) || (action === Action.Down && Motion.stance[runner] === Stance.OnRim);
  return mayGo ? cell + CELL_STEP[action] : NOWHERE;
}

/** Plays a step and returns its ticks. A wait is cut short when he falls or slides to the middle of a tile. */
export function playStep(world: RunnerWorld, action: number, waitTicks: number): number {
  if (isDig(action)) return dig(world, action);
  return action === Action.Wait ? wait(world, waitTicks) : walk(world, action);
}

function dig(world: RunnerWorld, action: number): number {
  const { cell } = world.components.Digger;
  advance(runnerGame, world, action);
  let ticks = 1;
  for (; cell[world.runner] !== NOWHERE && isPlaying(world); ticks++) advance(runnerGame, world, Action.Wait);
  return ticks;
}

function wait(world: RunnerWorld, longest: number): number {
  const { stillTicks } = world.components.Motion;
  for (let ticks = 1; ; ticks++) {
    advance(runnerGame, world, Action.Wait);
    const arrived = stillTicks[world.runner] === 0 && isCentred(world, world.runner);
    if (arrived || ticks === longest || !isPlaying(world)) return ticks;
  }
}

function walk(world: RunnerWorld, action: number): number {
  for (let ticks = 1; ; ticks++) {
    advance(runnerGame, world, action);
    if (isCentred(world, world.runner) || ticks === LONGEST_WALK || !isPlaying(world)) return ticks;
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
