/** Starts a waiting dig once the runner is lined up, and wears the brick away. */
import { NOWHERE, ROW, RunnerEvent, type RunnerWorld, Stance, Tile } from "../../components/runner.ts";
import { guardIn } from "./crowd.ts";
import { openHole } from "./holes.ts";
import { isCentred } from "./position.ts";
import { isAir, isHandhold, reportAt } from "./terrain.ts";

export function dig(world: RunnerWorld): void {
  const { Digger } = world.components;
  if (Digger.wantedSide[world.runner] !== 0) answerPress(world);
  if (Digger.cell[world.runner] !== NOWHERE) wearBrick(world);
}

/** Whether the runner, where he stands, can dig to the left (-1) or right (1). */
export function canDig(world: RunnerWorld, side: number): boolean {
  const { Position, Motion, Terrain } = world.components;
  const cell = Position.cell[world.runner];
  if (Motion.stance[world.runner] !== Stance.Footed) return false;
  if (isHandhold(Terrain.tile[cell]) && !world.tuning.digsFromLadders) return false;
  const beside = cell + side;
  return isAir(Terrain.tile[beside]) && Terrain.tile[beside + ROW] === Tile.Brick && guardIn(world, beside) === 0;
}

function answerPress(world: RunnerWorld): void {
  const { Position, Motion, Digger } = world.components;
  const { runner } = world;
  const side = Digger.wantedSide[runner];
  const ready = Digger.cell[runner] === NOWHERE && Motion.stance[runner] === Stance.Footed && isCentred(world, runner);
  if (!ready && --Digger.waitTicks[runner] > 0) return;
  Digger.wantedSide[runner] = 0;
  Digger.waitTicks[runner] = 0;
  if (!ready || !canDig(world, side)) return;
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
