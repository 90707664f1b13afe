/** The standard and classic guard's choice: the first step of a shortest way to the runner. */
import { NOWHERE, ROW, type RouteMap, type RunnerWorld, Tile } from "../../components/runner.ts";
import { Action } from "../../engine/game.ts";
import { isMidAir, planWays, stepTowards, Way } from "./route-map.ts";
import { stepOffHead } from "./stepping-off.ts";
import { isFirm } from "./terrain.ts";

export function followShortestWay(world: RunnerWorld, guard: number): number {
  const routes = currentRoutes(world);
  const goal = goalCell(world);
  const from = world.components.Position.cell[guard];
  if (isMidAir(routes.exits, from)) return stepOffHead(world, routes, guard, goal);
  const hasShortcuts = !world.tuning.bottomlessHolesTrap && planShortcuts(world, routes, goal);
  const way = hasShortcuts ? world.shortcuts.ways[from] : Way.None;
  return way === Way.None ? stepTowards(routes, from, goal) : way - Way.Step;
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
  const { Hole, Terrain, Tally } = world.components;
  const { shortcuts, holes } = world;
  if (Tally.openHoles[0] === 0) return false;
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
