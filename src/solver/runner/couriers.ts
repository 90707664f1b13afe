/** Estimates for gold that the runner cannot get to, and that a guard must bring. */
import { NOWHERE, ROW, type RunnerWorld, Stance, Tile } from "../../components/runner.ts";
import { guardIn } from "../../systems/runner/crowd.ts";
import { isOpen, isSolid } from "../../systems/runner/terrain.ts";

const LONGEST_DELIVERY = 30;
const NO_BURIAL = 100;
/** Added to the time of a hole that would close on nobody. */
const EMPTY_GRAVE = 30;
/** A guard who has begun to climb is still in his hole for about this many ticks. */
const CLIMB_TICKS = 12;

/** The guards who have gold in a pit one tile wide, which they can never leave or be dug out of. */
export function countHoarders(world: RunnerWorld): number {
  const { Position, Motion, Carrier, Terrain } = world.components;
  const tiles = world.startTiles;
  let count = 0;
  for (const guard of world.guards) {
    const cell = Position.cell[guard];
    if (Motion.stance[guard] === Stance.Buried || (Carrier.gold[guard] === 0 && Terrain.tile[cell] !== Tile.Gold))
      continue;
    const isPit = isSolid(tiles[cell + ROW]) && !isOpen(tiles[cell - 1]) && !isOpen(tiles[cell + 1]);
    if (isPit && isOpen(tiles[cell]) && tiles[cell] !== Tile.Ladder) count++;
  }
  return count;
}

/** Falls as the time comes for a guard to drop his gold. */
export function deliveryDelay(world: RunnerWorld): number {
  const { Carrier } = world.components;
  let delay = LONGEST_DELIVERY;
  for (const guard of world.guards) {
    if (Carrier.gold[guard] !== 0) delay = Math.min(delay, Carrier.ticksLeft[guard] >> 4);
  }
  return Math.max(0, delay);
}

/** Whether a guard's hole will close before he is out of it. */
export const isDoomed = (world: RunnerWorld, guard: number, holeTicks: number): boolean =>
  holeTicks < world.components.Guard.ticksLeft[guard] + CLIMB_TICKS;

/** Falls as the time comes for a guard to be buried and return at the top, where the runner may not be able to go. */
export function burialDelay(world: RunnerWorld): number {
  const { Hole, Guard, Motion } = world.components;
  let delay = NO_BURIAL;
  for (const hole of world.holes) {
    if (Hole.cell[hole] === NOWHERE) continue;
    const guard = guardIn(world, Hole.cell[hole]);
    const isGrave = guard !== 0 && isDoomed(world, guard, Hole.ticksLeft[hole]);
    delay = Math.min(delay, (Hole.ticksLeft[hole] >> 3) + (isGrave ? 0 : EMPTY_GRAVE));
  }
  for (const guard of world.guards) {
    if (Motion.stance[guard] === Stance.Buried) delay = Math.min(delay, Guard.ticksLeft[guard] >> 3);
  }
  return delay;
}
