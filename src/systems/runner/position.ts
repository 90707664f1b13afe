/** Where actors are, and the one function that moves them. */
import { CELL_STEP, columnOf, HALF_TILE, ROW, type RunnerWorld, rowOf, Stance, TILE } from "../../components/runner.ts";
import { Action } from "../../engine/game.ts";

/** `Motion.stillTicks` once a whole tick has passed without movement. */
export const STANDSTILL = 2;

export const isStill = (world: RunnerWorld, actor: number): boolean =>
  world.components.Motion.stillTicks[actor] >= STANDSTILL;

export const isSideways = (direction: number): boolean => direction === Action.Left || direction === Action.Right;

export function xOf(world: RunnerWorld, actor: number): number {
  const { Position } = world.components;
  return columnOf(Position.cell[actor]) * TILE + Position.offsetX[actor];
}

export function yOf(world: RunnerWorld, actor: number): number {
  const { Position } = world.components;
  return rowOf(Position.cell[actor]) * TILE + Position.offsetY[actor];
}

export function isCentred(world: RunnerWorld, actor: number): boolean {
  const { Position } = world.components;
  return Position.offsetX[actor] === 0 && Position.offsetY[actor] === 0;
}

/** False only for cells that are not neighbours: a quick way to rule out most meetings. */
export const mayMeet = (a: number, b: number): boolean => Math.abs(a - b) <= ROW + 1;

/** The other cell that he is partly in; his own when he is centred. */
export function spillCell(world: RunnerWorld, actor: number): number {
  const { Position } = world.components;
  return Position.cell[actor] + Math.sign(Position.offsetX[actor]) + Math.sign(Position.offsetY[actor]) * ROW;
}

export function overlapsCell(world: RunnerWorld, actor: number, cell: number): boolean {
  const { Position, Motion } = world.components;
  if (Motion.stance[actor] === Stance.Buried) return false;
  return Position.cell[actor] === cell || spillCell(world, actor) === cell;
}

/** The direction to the middle of his tile; `Wait` when he is there. */
export function towardsMiddle(world: RunnerWorld, actor: number): number {
  const { offsetX, offsetY } = world.components.Position;
  if (offsetX[actor] !== 0) return offsetX[actor] > 0 ? Action.Left : Action.Right;
  if (offsetY[actor] !== 0) return offsetY[actor] > 0 ? Action.Up : Action.Down;
  return Action.Wait;
}

export function placeAt(world: RunnerWorld, actor: number, cell: number): void {
  const { Position } = world.components;
  Position.cell[actor] = cell;
  Position.offsetX[actor] = 0;
  Position.offsetY[actor] = 0;
}

/** How far an offset is past the last multiple of a stride. Guards, whose stride is a tile, need no division. */
export function intoStride(offset: number, stride: number): number {
  const intoTile = offset < 0 ? offset + TILE : offset;
  return intoTile < stride ? intoTile : intoTile % stride;
}

/** Moves him by `speed`, stopping short at the next multiple of `stride`. On a boundary he stays in the tile he came from. */
export function travel(world: RunnerWorld, actor: number, direction: number, speed: number, stride: number): void {
  const { Position, Motion } = world.components;
  const sideways = isSideways(direction);
  const offsets = sideways ? Position.offsetX : Position.offsetY;
  const forwards = CELL_STEP[direction] > 0;
  let along = forwards ? offsets[actor] : 0 - offsets[actor];
  along += Math.min(speed, stride - intoStride(along, stride));
  if (along > HALF_TILE) {
    along -= TILE;
    Position.cell[actor] += CELL_STEP[direction];
    if (Motion.stance[actor] === Stance.OnRim) Motion.stance[actor] = Stance.Footed;
  }
  offsets[actor] = forwards ? along : 0 - along;
  if (sideways) Motion.facing[actor] = CELL_STEP[direction];
  Motion.heading[actor] = direction;
  Motion.speed[actor] = speed;
  Motion.stillTicks[actor] = 0;
}

export function fullSpeedOf(world: RunnerWorld, actor: number): number {
  return actor === world.runner ? world.tuning.runnerSpeed : world.tuning.guardSpeed;
}
