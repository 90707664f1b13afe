/** Moves actors as they intend: along floors and ropes, up and down ladders, and out of holes. */
import {
  CELL_STEP,
  HALF_TILE,
  ROW,
  RunnerEvent,
  type RunnerWorld,
  Stance,
  TILE,
  Tile,
} from "../../components/runner.ts";
import { Action } from "../../engine/game.ts";
import { mayAdvance } from "./crowd.ts";
import { fall } from "./gravity.ts";
import {
  intoStride,
  isCentred,
  isSideways,
  isStill,
  paceOf,
  reportSound,
  spillCell,
  towardsMiddle,
  travel,
} from "./position.ts";
import { isFirm, isOpen, isSolid } from "./terrain.ts";

export function moveActors(world: RunnerWorld): void {
  const { Position, Motion, Gait } = world.components;
  const { actors } = world;
  for (let index = 0; index < actors.length; index++) {
    const actor = actors[index];
    if (Motion.stillTicks[actor] === 0) continue;
    const stance = Motion.stance[actor];
    if (stance === Stance.ClimbingOut) climbOut(world, actor);
    if (stance !== Stance.Footed && stance !== Stance.OnRim) continue;
    const stride = Gait.stride[actor];
    const midStride = intoStride(Position.offsetX[actor] + Position.offsetY[actor], stride) !== 0;
    if (midStride) travel(world, actor, Motion.heading[actor], Motion.pace[actor], stride);
    else if (Motion.intent[actor] !== Action.Wait) beginStride(world, actor, stride);
  }
}

/** One tick of the climb from a hole to its rim, which is finished once begun. */
export function climbOut(world: RunnerWorld, actor: number): void {
  travel(world, actor, Action.Up, paceOf(world, actor), TILE);
  world.components.Motion.stance[actor] = isCentred(world, actor) ? Stance.OnRim : Stance.ClimbingOut;
}

function beginStride(world: RunnerWorld, actor: number, stride: number): void {
  const { Position, Motion, Gait, Body, Terrain } = world.components;
  const intent = Motion.intent[actor];
  if (intent === Action.Down && Body.letsGo[actor] === 1 && isHanging(world, actor)) {
    Motion.stance[actor] = Stance.LettingGo;
    fall(world, actor);
    return;
  }
  const direction = directionFor(world, actor, intent);
  if (direction === Action.Wait || (Body.queues[actor] === 1 && !mayAdvance(world, actor, direction))) return;
  if (direction === Action.Up && Terrain.tile[Position.cell[actor]] === Tile.Hole && isCentred(world, actor)) {
    climbOut(world, actor);
    return;
  }
  if (isCentred(world, actor)) reportSound(world, actor, RunnerEvent.RunnerStepped);
  travel(world, actor, direction, isStill(world, actor) ? Gait.startPace[actor] : Gait.pace[actor], stride);
}

function isHanging(world: RunnerWorld, actor: number): boolean {
  const { Position, Motion, Terrain } = world.components;
  const cell = Position.cell[actor];
  if (Terrain.tile[cell] === Tile.Ladder || isFirm(Terrain.tile[cell + ROW])) return false;
  return Terrain.tile[cell] === Tile.Rope || Motion.stance[actor] === Stance.OnRim;
}

/** The way he really moves for an intent: that way, or first to the middle of the tile that it leads from. */
function directionFor(world: RunnerWorld, actor: number, intent: number): number {
  const { Position } = world.components;
  const cell = Position.cell[actor];
  const along = isSideways(intent) ? Position.offsetX[actor] : Position.offsetY[actor];
  // Between two tiles he is already in both, so only a false brick can keep him from either.
  if (along !== 0)
    return intent === towardsMiddle(world, actor) || canSpill(world, actor, intent) ? intent : Action.Wait;
  if (isCentred(world, actor)) return canLeave(world, cell, intent) ? intent : Action.Wait;
  if (canLeave(world, cell, intent)) return towardsMiddle(world, actor);
  const onBoundary = Math.abs(Position.offsetX[actor] + Position.offsetY[actor]) === HALF_TILE;
  const other = spillCell(world, actor);
  if (!onBoundary || !canLeave(world, other, intent)) return Action.Wait;
  const direction = CELL_STEP.indexOf(other - cell);
  return canSpill(world, actor, direction) ? direction : Action.Wait;
}

function canSpill(world: RunnerWorld, actor: number, direction: number): boolean {
  return direction === Action.Down || isOpen(world.components.Terrain.tile[spillCell(world, actor)]);
}

export function canLeave(world: RunnerWorld, cell: number, direction: number): boolean {
  const { tile } = world.components.Terrain;
  const next = tile[cell + CELL_STEP[direction]];
  if (isSideways(direction)) return isOpen(next);
  if (direction === Action.Up) {
    return isOpen(next) && (tile[cell] === Tile.Ladder || (tile[cell] === Tile.Hole && world.tuning.runnerClimbsOut));
  }
  return next === Tile.Ladder || (!isSolid(next) && (tile[cell] === Tile.Ladder || tile[cell] === Tile.Rope));
}
