/** The steps that the search is made of: a tile's walk, a whole dig or a wait, each played in the real game. */
import { CELL_STEP, NOWHERE, ROW, RunnerAction, type RunnerWorld, Stance } from "../../components/runner.ts";
import { Action, advance, isDirection } from "../../engine/game.ts";
import { appendMove, type Move } from "../../engine/script.ts";
import { isPlaying } from "../../engine/world.ts";
import { guardIn } from "../../systems/runner/crowd.ts";
import { canDig } from "../../systems/runner/digging.ts";
import { canLeave } from "../../systems/runner/movement.ts";
import { isCentred, isSideways } from "../../systems/runner/position.ts";
import { type Manner, TIGHT } from "./manner.ts";

/** A step is named by its action, which is below this. */
export const STEP_KINDS = RunnerAction.DigRight + 1;

export const WAIT_TICKS = 12;
/** Riding on a guard's head, he may not come to the middle of a tile for a long time. */
const LONGEST_WALK = 18;

export const isDig = (action: number): boolean => action >= RunnerAction.DigLeft;

/** -1 for left, 1 for right. */
export const sideOfDig = (action: number): number => (action === RunnerAction.DigLeft ? -1 : 1);

/** The brick that a step from a cell digs, or undefined if it is no dig. */
export const brickDugBy = (action: number, cell: number): number | undefined =>
  isDig(action) ? cell + ROW + sideOfDig(action) : undefined;

/** The cell that a step is likely to end in, or `NOWHERE` if it plainly does nothing here. */
export function destinationOf(world: RunnerWorld, action: number): number {
  const { Position, Motion, Digger } = world.components;
  const { runner } = world;
  const cell = Position.cell[runner];
  const isFalling = Motion.stance[runner] === Stance.Falling;
  if (action === Action.Wait) return isFalling ? cell + ROW : cell;
  if (Digger.cell[runner] !== NOWHERE) return NOWHERE;
  if (!isCentred(world, runner)) return isDig(action) ? NOWHERE : cell + CELL_STEP[action];
  if (isDig(action)) return canDig(world, sideOfDig(action)) ? cell : NOWHERE;
  // The only way to steer in a fall is off a head.
  if (isFalling && !(isSideways(action) && guardIn(world, cell + ROW) !== 0)) return NOWHERE;
  const mayGo = canLeave(world, cell, action) || (action === Action.Down && Motion.stance[runner] === Stance.OnRim);
  return mayGo ? cell + CELL_STEP[action] : NOWHERE;
}

/** The key that is still down after a step, and must be let go before another is pressed. `Wait` if there is none. */
export const heldAfter = ({ pauseTicks }: Manner, action: number): number =>
  pauseTicks > 0 && isDirection(action) ? action : Action.Wait;

const pauseBetween = (manner: Manner, previous: number, action: number): number =>
  action === previous || heldAfter(manner, previous) === Action.Wait ? 0 : manner.pauseTicks;

/**
 * Plays a step, after the pause that it owes to the one before, and returns the ticks of both. A wait is cut short when
 * he falls or slides to the middle of a tile.
 */
export function playStep(
  world: RunnerWorld,
  manner: Manner,
  previous: number,
  action: number,
  waitTicks: number,
): number {
  const pause = pauseBetween(manner, previous, action);
  let ticks = 0;
  for (; ticks < pause && isPlaying(world); ticks++) advance(manner.game, world, Action.Wait);
  if (!isPlaying(world)) return ticks;
  if (action === Action.Wait) return pause > 0 ? pause : wait(world, manner, waitTicks);
  return pause + (isDig(action) ? dig(world, manner, action) : walk(world, manner, action));
}

function dig(world: RunnerWorld, { game }: Manner, action: number): number {
  const { cell } = world.components.Digger;
  advance(game, world, action);
  let ticks = 1;
  for (; cell[world.runner] !== NOWHERE && isPlaying(world); ticks++) advance(game, world, Action.Wait);
  return ticks;
}

function wait(world: RunnerWorld, { game }: Manner, longest: number): number {
  const { stillTicks } = world.components.Motion;
  for (let ticks = 1; ; ticks++) {
    advance(game, world, Action.Wait);
    const arrived = stillTicks[world.runner] === 0 && isCentred(world, world.runner);
    if (arrived || ticks === longest || !isPlaying(world)) return ticks;
  }
}

function walk(world: RunnerWorld, { game }: Manner, action: number): number {
  for (let ticks = 1; ; ticks++) {
    advance(game, world, action);
    if (isCentred(world, world.runner) || ticks === LONGEST_WALK || !isPlaying(world)) return ticks;
  }
}

/** Writes steps as a script would: a pause is a wait, a dig is a press and a wait, and repeats are joined. */
export function movesOf(steps: readonly Move[], manner = TIGHT): Move[] {
  const moves: Move[] = [];
  const append = (action: number, ticks: number): void => {
    if (ticks > 0) appendMove(moves, { action, ticks });
  };
  let previous: number = Action.Wait;
  for (const { action, ticks } of steps) {
    const pause = Math.min(ticks, pauseBetween(manner, previous, action));
    const press = Math.min(ticks - pause, isDig(action) ? 1 : ticks);
    append(Action.Wait, pause);
    append(action, press);
    append(Action.Wait, ticks - pause - press);
    previous = action;
  }
  return moves;
}
