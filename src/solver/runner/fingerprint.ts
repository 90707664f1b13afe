import { CELL_BITS, NOWHERE, type RunnerWorld } from "../../components/runner.ts";
import { Header } from "../../engine/world.ts";
import { mix } from "../hash-table.ts";

/** A hash of a position and the key held. It overlooks the score, the clock, and a few ticks of any timer or guard's stride. */
export function fingerprint(world: RunnerWorld, heldKey: number): number {
  const { Position, Motion, Digger, Guard, Carrier, Hole, Gold, Tally } = world.components;
  const { runner, guards, holes, gold } = world;
  let hash = mix(world.header[Header.Random], Position.cell[runner] * 8 + Motion.stance[runner]);
  hash = mix(hash, ((Position.offsetX[runner] * 128 + Position.offsetY[runner]) << CELL_BITS) + Tally.goldLeft[0]);
  hash = mix(hash, (heldKey * 256 + Digger.ticksLeft[runner]) * 256 + Digger.waitTicks[runner]);
  for (let index = 0; index < guards.length; index++) {
    const guard = guards[index];
    const stride = (Position.offsetX[guard] >> 4) * 8 + (Position.offsetY[guard] >> 4);
    hash = mix(hash, ((stride << CELL_BITS) + Position.cell[guard]) * 8 + Motion.stance[guard]);
    hash = mix(hash, (Guard.ticksLeft[guard] >> 3) * 1024 + ((Carrier.ticksLeft[guard] + 7) >> 3));
  }
  // Combined so that their order does not count.
  for (let index = 0; index < holes.length; index++) {
    const hole = holes[index];
    if (Hole.cell[hole] !== NOWHERE) hash ^= mix(1, ((1 + (Hole.ticksLeft[hole] >> 3)) << CELL_BITS) + Hole.cell[hole]);
  }
  for (let index = 0; index < gold.length; index++) {
    if (Gold.cell[gold[index]] !== NOWHERE) hash ^= mix(1, Gold.cell[gold[index]]);
  }
  return hash;
}
