/** Chooses the way off for a guard who stands on another's head, where the routes only lead down. */
import { CELL_STEP, CELLS, ROW, type RouteMap, type RunnerWorld } from "../../components/runner.ts";
import { Action } from "../../engine/game.ts";
import { hasStoppedGuard } from "./heads.ts";
import { isMidAir, nearness, stepTowards } from "./route-map.ts";
import { isOpen } from "./terrain.ts";

/** Every cost below this is of a way that ends at the goal. */
const ENDS_SHORT = CELLS * CELLS;
const NO_WAY = 0x3fffffff;

/** Ranks the way from a cell by how near the goal it ends, and then by its length. Each step along it costs less. */
function costFrom(routes: RouteMap, from: number, goal: number): number {
  let cell = from;
  let steps = 0;
  for (let way = stepTowards(routes, cell, goal); way !== Action.Wait; way = stepTowards(routes, cell, goal)) {
    cell += CELL_STEP[way];
    steps++;
  }
  return nearness(cell, goal) * CELLS + steps;
}

function landsOnHead(world: RunnerWorld, routes: RouteMap, from: number, goal: number): boolean {
  for (let cell = from; ; ) {
    if (isMidAir(routes.exits, cell) && hasStoppedGuard(world, cell + ROW)) return true;
    const way = stepTowards(routes, cell, goal);
    if (way === Action.Wait) return false;
    cell += CELL_STEP[way];
  }
}

/**
 * He takes a side that gains ground, or in time one that gets him off heads for good; any other would have him pace between
 * heads for ever. He never gives up a way to the runner, since the guard below will soon take it.
 */
export function stepOffHead(world: RunnerWorld, routes: RouteMap, guard: number, goal: number): number {
  const { Position, Motion } = world.components;
  const from = Position.cell[guard];
  const isPatient = Motion.stillTicks[guard] < world.tuning.patienceTicks;
  const staying = costFrom(routes, from, goal);
  let best: number = Action.Wait;
  let bestCost = staying < ENDS_SHORT ? ENDS_SHORT : NO_WAY;
  for (let direction: number = Action.Left; direction <= Action.Right; direction++) {
    const side = from + CELL_STEP[direction];
    if (!isOpen(world.startTiles[side])) continue;
    const cost = costFrom(routes, side, goal);
    if (cost >= bestCost || (cost >= staying && (isPatient || landsOnHead(world, routes, side, goal)))) continue;
    best = direction;
    bestCost = cost;
  }
  return best;
}
