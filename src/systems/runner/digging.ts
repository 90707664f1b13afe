/** Starts a waiting dig once the runner is lined up, and wears the brick away. */
import { CELL_STEP, NOWHERE, ROW, RunnerEvent, type RunnerWorld, Stance, TILE, Tile } from "../../components/runner.ts";
import { guardIn } from "./crowd.ts";
import { openHole } from "./holes.ts";
import { isCentred, isStill } from "./position.ts";
import { isAir, isHandhold, reportAt } from "./terrain.ts";

export function dig(world: RunnerWorld): void {
  const { Digger } = world.components;
  if (Digger.wantedSide[world.runner] !== 0) answerPress(world);
  if (Digger.cell[world.runner] !== NOWHERE) wearBrick(world);
}

/** A player who presses dig this far past the middle of a tile still means to dig from it. */
export const LATE_DIG_DISTANCE = TILE / 3;

/** The cell that a dig pressed now would be made from. */
export function digSpot(world: RunnerWorld): number {
  const { Position, Motion } = world.components;
  const { runner } = world;
  const step = CELL_STEP[Motion.heading[runner]];
  const past = (Position.offsetX[runner] + Position.offsetY[runner]) * Math.sign(step);
  return Position.cell[runner] + (past > LATE_DIG_DISTANCE && !isStill(world, runner) ? step : 0);
}

/** The event that says why he cannot dig into `ground` from a cell, to the left (-1) or right (1), if he cannot. */
export function refusalOfDig(world: RunnerWorld, cell: number, side: number, ground: number): number | undefined {
  const { tile } = world.components.Terrain;
  if (isHandhold(tile[cell]) && !world.tuning.digsFromLadders) return RunnerEvent.DigFromHandhold;
  if (ground !== Tile.Brick) return ground === Tile.Wall ? RunnerEvent.DigHitStone : RunnerEvent.DigFoundNothing;
  if (!isAir(tile[cell + side])) return RunnerEvent.DigBlocked;
  return guardIn(world, cell + side) === 0 ? undefined : RunnerEvent.DigBlockedByGuard;
}

function refusalHere(world: RunnerWorld, side: number): number | undefined {
  const { Position, Terrain } = world.components;
  const cell = Position.cell[world.runner];
  return refusalOfDig(world, cell, side, Terrain.tile[cell + side + ROW]);
}

/** Whether the runner, where he stands, can dig to the left (-1) or right (1). */
export const canDig = (world: RunnerWorld, side: number): boolean =>
  world.components.Motion.stance[world.runner] === Stance.Footed && refusalHere(world, side) === undefined;

function reportRefusal(world: RunnerWorld, refusal: number, side: number): void {
  const { Position, Terrain } = world.components;
  const cell = Position.cell[world.runner];
  const ground = cell + side + ROW;
  if (refusal === RunnerEvent.DigFromHandhold) reportAt(world, refusal, cell);
  else if (refusal === RunnerEvent.DigBlocked || refusal === RunnerEvent.DigBlockedByGuard)
    reportAt(world, refusal, cell + side);
  // A second press for the hole that he has just dug is no mistake.
  else if (Terrain.tile[ground] !== Tile.Hole) reportAt(world, refusal, ground);
}

function answerPress(world: RunnerWorld): void {
  const { Motion, Digger } = world.components;
  const { runner } = world;
  const side = Digger.wantedSide[runner];
  const ready = Digger.cell[runner] === NOWHERE && Motion.stance[runner] === Stance.Footed && isCentred(world, runner);
  if (!ready && --Digger.waitTicks[runner] > 0) return;
  Digger.wantedSide[runner] = 0;
  Digger.waitTicks[runner] = 0;
  if (!ready) return;
  const refusal = refusalHere(world, side);
  if (refusal === undefined) startDig(world, side);
  else reportRefusal(world, refusal, side);
}

function startDig(world: RunnerWorld, side: number): void {
  const { Position, Motion, Digger } = world.components;
  const { runner } = world;
  Motion.facing[runner] = side;
  Digger.cell[runner] = Position.cell[runner] + side + ROW;
  Digger.ticksLeft[runner] = world.tuning.digTicks;
  reportAt(world, RunnerEvent.DigStarted, Digger.cell[runner]);
}

function wearBrick(world: RunnerWorld): void {
  const { Position, Motion, Digger } = world.components;
  const { runner } = world;
  const brick = Digger.cell[runner];
  const lostFooting = Motion.stance[runner] !== Stance.Footed || Position.offsetY[runner] !== 0;
  if (lostFooting || guardIn(world, brick - ROW) !== 0) reportAt(world, RunnerEvent.DigCancelled, brick);
  else if (--Digger.ticksLeft[runner] === 0) openHole(world, brick);
  else return;
  Digger.cell[runner] = NOWHERE;
  Digger.ticksLeft[runner] = 0;
}
