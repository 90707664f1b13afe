/** Keeps guards out of one another. */
import { CELL_STEP, NOWHERE, type RunnerWorld, Stance } from "../../components/runner.ts";
import { isCentred, mayMeet, overlapsCell, placeAt, spillCell } from "./position.ts";

/** The guard whose centre is in a cell, or 0. */
export function guardIn(world: RunnerWorld, cell: number): number {
  const { Position, Motion } = world.components;
  const { guards } = world;
  for (let index = 0; index < guards.length; index++) {
    const guard = guards[index];
    if (Position.cell[guard] === cell && Motion.stance[guard] !== Stance.Buried) return guard;
  }
  return NOWHERE;
}

/**
 * Whether a guard in the middle of a tile may set off for the next. Guards always finish a tile that they begin, so
 * a toe in a tile reserves it, and it is safe to follow one who is leaving it in the same direction.
 */
export function mayAdvance(world: RunnerWorld, guard: number, direction: number): boolean {
  const { Position, Motion } = world.components;
  const { guards } = world;
  const target = Position.cell[guard] + CELL_STEP[direction];
  for (let index = 0; index < guards.length; index++) {
    const other = guards[index];
    if (!mayMeet(Position.cell[other], target) || !overlapsCell(world, other, target)) continue;
    if (Motion.heading[other] !== direction || isCentred(world, other)) return false;
  }
  return true;
}

/** Moves everyone who is partly in a cell to the middle of his own tile, and so on down a queue of guards. */
export function moveClearOf(world: RunnerWorld, cell: number, actors: readonly number[]): void {
  const { Position, Motion, Body } = world.components;
  for (let index = 0; index < actors.length; index++) {
    const actor = actors[index];
    if (isCentred(world, actor) || spillCell(world, actor) !== cell) continue;
    placeAt(world, actor, Position.cell[actor]);
    if (Motion.stance[actor] === Stance.ClimbingOut) Motion.stance[actor] = Stance.Footed;
    if (Body.queues[actor] === 1) moveClearOf(world, Position.cell[actor], world.guards);
  }
}
