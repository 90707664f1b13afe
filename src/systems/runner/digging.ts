/** Starts a waiting dig once the digger is lined up, and wears the brick away. */
import { CELL_STEP, NOWHERE, ROW, RunnerEvent, type RunnerWorld, Stance, TILE, Tile } from "../../components/runner.ts";
import { Action } from "../../engine/game.ts";
import { guardIn } from "./crowd.ts";
import { openHole } from "./holes.ts";
import { isCentred, isStill, towardsMiddle } from "./position.ts";
import { isAir, isHandhold, reportAt } from "./terrain.ts";

/** Overrules a digger's intent: he stands while he digs, and makes for the middle of a tile while a dig is waiting. */
export function lineUpDiggers(world: RunnerWorld): void {
  const { Digger, Motion } = world.components;
  const { diggers } = world;
  for (let index = 0; index < diggers.length; index++) {
    const digger = diggers[index];
    if (Digger.cell[digger] !== NOWHERE) Motion.intent[digger] = Action.Wait;
    else if (Digger.wantedSide[digger] !== 0) {
      const running = Motion.stillTicks[digger] === 0 && !isCentred(world, digger);
      Motion.intent[digger] = running ? Motion.heading[digger] : towardsMiddle(world, digger);
    }
  }
}

export function dig(world: RunnerWorld): void {
  const { Digger } = world.components;
  const { diggers } = world;
  for (let index = 0; index < diggers.length; index++) {
    const digger = diggers[index];
    if (Digger.wantedSide[digger] !== 0) answerPress(world, digger);
    if (Digger.cell[digger] !== NOWHERE) wearBrick(world, digger);
  }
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

function refusalHere(world: RunnerWorld, digger: number, side: number): number | undefined {
  const { Position, Terrain } = world.components;
  const cell = Position.cell[digger];
  return refusalOfDig(world, cell, side, Terrain.tile[cell + side + ROW]);
}

/** Whether the runner, where he stands, can dig to the left (-1) or right (1). */
export const canDig = (world: RunnerWorld, side: number): boolean =>
  world.components.Motion.stance[world.runner] === Stance.Footed &&
  refusalHere(world, world.runner, side) === undefined;

function reportRefusal(world: RunnerWorld, digger: number, refusal: number, side: number): void {
  const { Position, Terrain } = world.components;
  const cell = Position.cell[digger];
  const ground = cell + side + ROW;
  if (refusal === RunnerEvent.DigFromHandhold) reportAt(world, refusal, cell);
  else if (refusal === RunnerEvent.DigBlocked || refusal === RunnerEvent.DigBlockedByGuard)
    reportAt(world, refusal, cell + side);
  // A second press for the hole that he has just dug is no mistake.
  else if (Terrain.tile[ground] !== Tile.Hole) reportAt(world, refusal, ground);
}

function answerPress(world: RunnerWorld, digger: number): void {
  const { Motion, Digger } = world.components;
  const side = Digger.wantedSide[digger];
  const ready = Digger.cell[digger] === NOWHERE && Motion.stance[digger] === Stance.Footed && isCentred(world, digger);
  if (!ready && --Digger.waitTicks[digger] > 0) return;
  Digger.wantedSide[digger] = 0;
  Digger.waitTicks[digger] = 0;
  if (!ready) return;
  const refusal = refusalHere(world, digger, side);
  if (refusal === undefined) startDig(world, digger, side);
  else reportRefusal(world, digger, refusal, side);
}

function startDig(world: RunnerWorld, digger: number, side: number): void {
  const { Position, Motion, Digger } = world.components;
  Motion.facing[digger] = side;
  Digger.cell[digger] = Position.cell[digger] + side + ROW;
  Digger.ticksLeft[digger] = world.tuning.digTicks;
  reportAt(world, RunnerEvent.DigStarted, Digger.cell[digger]);
}

function wearBrick(world: RunnerWorld, digger: number): void {
  const { Position, Motion, Digger } = world.components;
  const brick = Digger.cell[digger];
  const lostFooting = Motion.stance[digger] !== Stance.Footed || Position.offsetY[digger] !== 0;
  if (lostFooting || guardIn(world, brick - ROW) !== 0) reportAt(world, RunnerEvent.DigCancelled, brick);
  else if (--Digger.ticksLeft[digger] === 0) openHole(world, brick);
  else return;
  Digger.cell[digger] = NOWHERE;
  Digger.ticksLeft[digger] = 0;
}
