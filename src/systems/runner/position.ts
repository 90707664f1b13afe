/** Where actors are, and how they are moved. */
import {
  CELL_STEP,
  columnOf,
  HALF_TILE,
  MAX_PACE,
  ROW,
  type RunnerWorld,
  rowOf,
  Stance,
  TILE,
} from "../../components/runner.ts";
import { Action } from "../../engine/game.ts";
import { reportAt } from "./terrain.ts";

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

/** The units covered in a tick, for each pace and each place in a tile. A pace that does not divide a tile mixes two lengths. */
const STEP_LENGTHS = Uint8Array.from({ length: (MAX_PACE + 1) * TILE }, (_, index) => {
  const pace = Math.floor(index / TILE);
  const ticks = Math.floor(((index % TILE) * pace) / TILE);
  return Math.ceil(((ticks + 1) * TILE) / pace) - Math.ceil((ticks * TILE) / pace);
});

/** How far past the middle of his tile he is, going in a direction. */
function progress(world: RunnerWorld, actor: number, direction: number): number {
  const { Position } = world.components;
  const offset = isSideways(direction) ? Position.offsetX[actor] : Position.offsetY[actor];
  return CELL_STEP[direction] > 0 ? offset : 0 - offset;
}

/** One tick's movement at a pace, stopping short at the next multiple of `stride`. */
export function travel(world: RunnerWorld, actor: number, direction: number, pace: number, stride: number): void {
  const along = progress(world, actor, direction);
  const length = STEP_LENGTHS[pace * TILE + intoStride(along, TILE)];
  moveTo(world, actor, direction, along + Math.min(length, stride - intoStride(along, stride)));
  world.components.Motion.pace[actor] = pace;
}

/** Moves him by a distance, stopping short at the middle of a tile. */
export function shift(world: RunnerWorld, actor: number, direction: number, distance: number): void {
  const along = progress(world, actor, direction);
  moveTo(world, actor, direction, along + Math.min(distance, TILE - intoStride(along, TILE)));
}

/** On a boundary he stays in the tile he came from. */
function moveTo(world: RunnerWorld, actor: number, direction: number, pastMiddle: number): void {
  const { Position, Motion } = world.components;
  const step = CELL_STEP[direction];
  let along = pastMiddle;
  if (along > HALF_TILE) {
    along -= TILE;
    Position.cell[actor] += step;
    if (Motion.stance[actor] === Stance.OnRim) Motion.stance[actor] = Stance.Footed;
  }
  const offset = step > 0 ? along : 0 - along;
  if (isSideways(direction)) {
    Position.offsetX[actor] = offset;
    Motion.facing[actor] = step;
  } else Position.offsetY[actor] = offset;
  Motion.heading[actor] = direction;
  Motion.stillTicks[actor] = 0;
}

/** Reports a step, fall or landing, if he is one who is heard. */
export function reportSound(world: RunnerWorld, actor: number, kind: number): void {
  const { Position, Body } = world.components;
  if (Body.isHeard[actor] === 1) reportAt(world, kind, Position.cell[actor]);
}

export const paceOf = (world: RunnerWorld, actor: number): number => world.components.Gait.pace[actor];
