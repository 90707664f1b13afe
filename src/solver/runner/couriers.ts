/** What stands in for the distance to gold when the runner can get to none, and a guard must bring it. */
import { NOWHERE, type RunnerWorld, Stance } from "../../components/runner.ts";
import { guardIn } from "../../systems/runner/crowd.ts";

const LONGEST_DELIVERY = 30;
const NO_BURIAL = 100;
/** Added to the time of a hole that would close on nobody. */
const EMPTY_GRAVE = 30;
/** A guard who has begun to climb is still in his hole for about this many ticks. */
const CLIMB_TICKS = 12;

/** Falls as the time comes for a guard to drop his gold. */
export function deliveryDelay(world: RunnerWorld): number {
  const { Carrier } = world.components;
  let delay = LONGEST_DELIVERY;
  for (const guard of world.guards) {
    if (Carrier.gold[guard] !== 0) delay = Math.min(delay, Carrier.ticksLeft[guard] >> 4);
  }
  return delay;
}

/** Falls as the time comes for a guard to be buried and return at the top, where the runner may not be able to go. */
export function burialDelay(world: RunnerWorld): number {
  const { Hole, Guard, Motion } = world.components;
  let delay = NO_BURIAL;
  for (const hole of world.holes) {
    if (Hole.cell[hole] === NOWHERE) continue;
    const guard = guardIn(world, Hole.cell[hole]);
    const isDoomed = guard !== 0 && Hole.ticksLeft[hole] < Guard.ticksLeft[guard] + CLIMB_TICKS;
    delay = Math.min(delay, (Hole.ticksLeft[hole] >> 3) + (isDoomed ? 0 : EMPTY_GRAVE));
  }
  for (const guard of world.guards) {
    if (Motion.stance[guard] === Stance.Buried) delay = Math.min(delay, Guard.ticksLeft[guard] >> 3);
  }
  return delay;
}
