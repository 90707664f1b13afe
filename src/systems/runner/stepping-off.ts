/** Chooses the way off for a guard who stands on another's head, where the routes only lead down. */
import { CELL_BITS, CELL_STEP, ROW, type RouteMap, type RunnerWorld } from "../../components/runner.ts";
import { Action } from "../../engine/game.ts";
import { hasStoppedGuard } from "./heads.ts";
import { isMidAir, nearness, stepTowards } from "./route-map.ts";
import { isOpen } from "./terrain.ts";

/** The cell where the way from a cell ends and its length, packed so that nothing is allocated. */
function tripFrom(routes: RouteMap, from: number, goal: number): number {
  let cell = from;
  let steps = 0;
  for (let way = stepTowards(routes, cell, goal); way !== Action.Wait; way = stepTowards(routes, cell, goal)) {
    cell += CELL_STEP[way];
    steps++;
  }
  return (cell << CELL_BITS) + steps;
}

const endOf = (trip: number): number => trip >> CELL_BITS;

/** Ranks trips by how near the goal they end, and then by length. Each step along one leaves a better one. */
function isBetter(trip: number, other: number, goal: number): boolean {
  return endOf(trip) === endOf(other) ? trip < other : nearness(endOf(trip), goal) < nearness(endOf(other), goal);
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
  const staying = tripFrom(routes, from, goal);
  let best: number = Action.Wait;
  let bestTrip = staying;
  for (let direction: number = Action.Left; direction <= Action.Right; direction++) {
    const side = from + CELL_STEP[direction];
    if (!isOpen(world.startTiles[side])) continue;
    const trip = tripFrom(routes, side, goal);
    if (endOf(staying) === goal && endOf(trip) !== goal) continue;
    if (best !== Action.Wait && !isBetter(trip, bestTrip, goal)) continue;
    if (!isBetter(trip, staying, goal) && (isPatient || landsOnHead(world, routes, side, goal))) continue;
    best = direction;
    bestTrip = trip;
  }
  return best;
}
