/** Standing on guards. */
import { ROW, type RunnerWorld, Stance, TILE, Tile } from "../../components/runner.ts";
import { guardIn } from "./crowd.ts";
import { isSideways, isStill, paceOf, towardsMiddle, xOf, yOf } from "./position.ts";

/** The guard on whom an actor who rides heads would next come down, or 0. */
export function mountOf(world: RunnerWorld, actor: number): number {
  const { Motion, Body } = world.components;
  const { guards, tuning } = world;
  if (Body.ridesHeads[actor] === 0) return 0;
  for (let index = 0; index < guards.length; index++) {
    const guard = guards[index];
    if (Motion.stance[guard] === Stance.Buried) continue;
    const drop = yOf(world, guard) - yOf(world, actor);
    if (drop < tuning.touchDistance || drop >= TILE + TILE / paceOf(world, actor)) continue;
    if (Math.abs(xOf(world, guard) - xOf(world, actor)) < tuning.touchDistance) return guard;
  }
  return 0;
}

/** How far an actor's feet are above a guard's head. */
export function gapAbove(world: RunnerWorld, actor: number, guard: number): number {
  return yOf(world, guard) - yOf(world, actor) - TILE;
}

/** Whether a guard has stopped in a cell. One who is only passing is no foothold for another. */
export function hasStoppedGuard(world: RunnerWorld, cell: number): boolean {
  const guard = guardIn(world, cell);
  return guard !== 0 && isStill(world, guard);
}

function holdsGuard(world: RunnerWorld, guard: number, below: number): boolean {
  const { Position, Motion, Terrain } = world.components;
  const cell = Position.cell[guard];
  // Coming to rest in a hole would trap him over nothing, once the other had gone.
  if (Terrain.tile[cell] === Tile.Hole) return false;
  // He finishes a step off a head that has left, as another guard may be following him.
  if (Position.offsetX[guard] !== 0 && Motion.heading[guard] !== towardsMiddle(world, guard)) return true;
  return below !== 0 && isStill(world, below);
}

/** For an actor who is level with a row. */
export function standsOnHead(world: RunnerWorld, actor: number): boolean {
  const { Position, Motion, Body } = world.components;
  const below = guardIn(world, Position.cell[actor] + ROW);
  if (below !== 0 && Motion.stance[below] === Stance.Trapped) return true;
  if (Body.queues[actor] === 1) return holdsGuard(world, actor, below);
  if (Body.ridesHeads[actor] === 0) return false;
  // A falling guard sinks from under his feet, but holds for as long as it takes to step off.
  if (below !== 0 && isSideways(Motion.intent[actor])) return true;
  const mount = mountOf(world, actor);
  return mount !== 0 && gapAbove(world, actor, mount) <= 0;
}
