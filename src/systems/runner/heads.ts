/** Standing on guards. */
import { ROW, type RunnerWorld, Stance, TILE, Tile } from "../../components/runner.ts";
import { guardIn } from "./crowd.ts";
import { isSideways, isStill, towardsMiddle, xOf, yOf } from "./position.ts";

/** Under rules where any head holds him: the guard on whom the runner would next come down, or 0. */
export function guardUnderRunner(world: RunnerWorld): number {
  const { guards, runner, tuning } = world;
  if (!tuning.anyHeadHolds) return 0;
  for (let index = 0; index < guards.length; index++) {
    const guard = guards[index];
    if (world.components.Motion.stance[guard] === Stance.Buried) continue;
    const drop = yOf(world, guard) - yOf(world, runner);
    if (drop < tuning.touchDistance || drop >= TILE + TILE / tuning.runnerPace) continue;
    if (Math.abs(xOf(world, guard) - xOf(world, runner)) < tuning.touchDistance) return guard;
  }
  return 0;
}

/** How far the runner's feet are above a guard's head. */
export function gapAbove(world: RunnerWorld, guard: number): number {
  return yOf(world, guard) - yOf(world, world.runner) - TILE;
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
  const { Position, Motion } = world.components;
  const below = guardIn(world, Position.cell[actor] + ROW);
  if (below !== 0 && Motion.stance[below] === Stance.Trapped) return true;
  if (actor !== world.runner) return holdsGuard(world, actor, below);
  if (!world.tuning.anyHeadHolds) return false;
  // A falling guard sinks from under his feet, but holds for as long as it takes to step off.
  if (below !== 0 && isSideways(Motion.intent[actor])) return true;
  const under = guardUnderRunner(world);
  return under !== 0 && gapAbove(world, under) <= 0;
}
