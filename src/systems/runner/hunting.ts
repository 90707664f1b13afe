/** Has each hunter who is between steps choose his next, with the brain that he was given. */
import { Brain, CELL_STEP, type RunnerWorld, Stance } from "../../components/runner.ts";
import { Action } from "../../engine/game.ts";
import { mayAdvance } from "./crowd.ts";
import { followShortestWay } from "./pathfinding.ts";
import { isCentred, xOf } from "./position.ts";
import { scanForRunner } from "./scanning.ts";
import { isOpen } from "./terrain.ts";

export function huntRunner(world: RunnerWorld): void {
  const { Motion } = world.components;
  const { hunters } = world;
  for (let index = 0; index < hunters.length; index++) {
    const guard = hunters[index];
    if (isCentred(world, guard)) Motion.intent[guard] = choose(world, guard);
  }
}

function choose(world: RunnerWorld, guard: number): number {
  const { Motion, Hunter } = world.components;
  const stance = Motion.stance[guard];
  if (stance !== Stance.Footed && stance !== Stance.OnRim) return Action.Wait;
  // A scan takes the hole under a rim for brick, so it never leads back in.
  if (Hunter.brain[guard] === Brain.Scanning) return scanForRunner(world, guard);
  return stance === Stance.OnRim ? stepOffRim(world, guard) : followShortestWay(world, guard);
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
