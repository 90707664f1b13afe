/** Has each guard who is between steps choose his next, with the brain that he was given. */
import { Brain, CELL_STEP, type RunnerWorld, Stance } from "../../components/runner.ts";
import { Action } from "../../engine/game.ts";
import { mayAdvance } from "./crowd.ts";
import { followShortestWay } from "./pathfinding.ts";
import { isCentred, xOf } from "./position.ts";
import { scanForRunner } from "./scanning.ts";
import { isOpen } from "./terrain.ts";

export function huntRunner(world: RunnerWorld): void {
  const { Motion } = world.components;
  const { guards } = world;
  for (let index = 0; index < guards.length; index++) {
    const guard = guards[index];
    if (isCentred(world, guard)) Motion.intent[guard] = choose(world, guard);
  }
}

function choose(world: RunnerWorld, guard: number): number {
  const stance = world.components.Motion.stance[guard];
  if (stance === Stance.OnRim) return stepOffRim(world, guard);
  if (stance !== Stance.Footed) return Action.Wait;
  return world.tuning.guardBrain === Brain.Scanning ? scanForRunner(world, guard) : followShortestWay(world, guard);
}

function stepOffRim(world: RunnerWorld, guard: number): number {
  const runnerIsLeft = xOf(world, world.runner) < xOf(world, guard);
  const towards = runnerIsLeft ? Action.Left : Action.Right;
  const away = runnerIsLeft ? Action.Right : Action.Left;
  if (isFreeSide(world, guard, towards)) return towards;
  return isFreeSide(world, guard, away) ? away : Action.Wait;
}

function isFreeSide(world: RunnerWorld, guard: number, direction: number): boolean {
  const { Position, Terrain } = world.components;
  return isOpen(Terrain.tile[Position.cell[guard] + CELL_STEP[direction]]) && mayAdvance(world, guard, direction);
}
