/** Standing on guards. */
import { ROW, type RunnerWorld, Stance, TILE } from "../../components/runner.ts";
import { guardIn } from "./crowd.ts";
import { isSideways, xOf, yOf } from "./position.ts";

/** Under rules where any head holds him: the guard on whom the runner would next come down, or 0. */
export function guardUnderRunner(world: RunnerWorld): number {
  const { guards, runner, tuning } = world;
  if (!tuning.anyHeadHolds) return 0;
  for (let index = 0; index < guards.length; index++) {
    const guard = guards[index];
    if (world.components.Motion.stance[guard] === Stance.Buried) continue;
    const drop = yOf(world, guard) - yOf(world, runner);
    if (drop < tuning.touchDistance || drop >= TILE + tuning.runnerSpeed) continue;
    if (Math.abs(xOf(world, guard) - xOf(world, runner)) < tuning.touchDistance) return guard;
  }
  return 0;
}

/** How far the runner's feet are above a guard's head. */
export function gapAbove(world: RunnerWorld, guard: number): number {
  return yOf(world, guard) - yOf(world, world.runner) - TILE;
}

/** For an actor who is level with a row. */
export function standsOnHead(world: RunnerWorld, actor: number): boolean {
  const { Position, Motion } = world.components;
  const below = guardIn(world, Position.cell[actor] + ROW);
  if (below !== 0 && Motion.stance[below] === Stance.Trapped) return true;
  if (actor !== world.runner || !world.tuning.anyHeadHolds) return false;
  // A falling guard sinks from under his feet, but holds for as long as it takes to step off.
  if (below !== 0 && isSideways(Motion.intent[actor])) return true;
  const under = guardUnderRunner(world);
  return under !== 0 && gapAbove(world, under) <= 0;
}
