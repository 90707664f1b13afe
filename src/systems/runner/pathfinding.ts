/** Points each guard who is between steps along the shortest way to the runner. */
import { CELL_STEP, NOWHERE, ROW, type RouteMap, type RunnerWorld, Stance, Tile } from "../../components/runner.ts";
import { Action } from "../../engine/game.ts";
import { mayAdvance } from "./crowd.ts";
import { isCentred, xOf } from "./position.ts";
import { isMidAir, planWays, stepTowards, Way } from "./route-map.ts";
import { stepOffHead } from "./stepping-off.ts";
import { isFirm, isOpen } from "./terrain.ts";

export function huntRunner(world: RunnerWorld): void {
  const { Position, Motion } = world.components;
  const { guards, shortcuts } = world;
  const routes = currentRoutes(world);
  const goal = goalCell(world);
  // Worked out only if a guard has a step to choose, and then only once.
  let hasShortcuts: boolean | undefined;
  for (let index = 0; index < guards.length; index++) {
    const guard = guards[index];
    if (!isCentred(world, guard)) continue;
    const stance = Motion.stance[guard];
    if (stance !== Stance.Footed) {
      Motion.intent[guard] = stance === Stance.OnRim ? stepOffRim(world, guard) : Action.Wait;
      continue;
    }
    const from = Position.cell[guard];
    if (isMidAir(routes.exits, from)) {
      Motion.intent[guard] = stepOffHead(world, routes, guard, goal);
      continue;
    }
    hasShortcuts ??= !world.tuning.bottomlessHolesTrap && planShortcuts(world, routes, goal);
    const way = hasShortcuts ? shortcuts.ways[from] : Way.None;
    Motion.intent[guard] = way === Way.None ? stepTowards(routes, from, goal) : way - Way.Step;
  }
}

export function currentRoutes(world: RunnerWorld): RouteMap {
  return world.routeMaps[world.components.HiddenLadder.shown[world.hiddenLadder]];
}

/** To a guard a hole is floor, so a runner inside one is reached by walking over it. */
function goalCell({ components: { Position, Terrain }, runner }: RunnerWorld): number {
  let goal = Position.cell[runner];
  while (Terrain.tile[goal] === Tile.Hole) goal -= ROW;
  return goal;
}

/** Brings `world.shortcuts` up to date. Returns false, doing nothing, when no hole goes through a floor. */
function planShortcuts(world: RunnerWorld, routes: RouteMap, goal: number): boolean {
  const { Hole, Terrain } = world.components;
  const { shortcuts, holes } = world;
  let any = false;
  for (let index = 0; index < holes.length; index++) {
    const cell = Hole.cell[holes[index]];
    const through = cell !== NOWHERE && !isFirm(Terrain.tile[cell + ROW]) ? cell : NOWHERE;
    any ||= through !== NOWHERE;
    if (shortcuts.holeCells[index] === through) continue;
    shortcuts.holeCells[index] = through;
    shortcuts.map = undefined;
  }
  if (!any || (shortcuts.map === routes && shortcuts.goal === goal)) return any;
  shortcuts.map = routes;
  shortcuts.goal = goal;
  shortcuts.exits.set(routes.exits);
  for (let index = 0; index < holes.length; index++) {
    const cell = shortcuts.holeCells[index];
    if (cell === NOWHERE) continue;
    shortcuts.exits[cell - ROW] |= 1 << Action.Down;
    shortcuts.exits[cell] |= 1 << Action.Down;
  }
  planWays(shortcuts, goal, 0);
  return true;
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
