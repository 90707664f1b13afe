/** Has guards pick gold up, carry it for a while, and drop it. */
import {
  GoldState,
  MAX_CELLS,
  NOWHERE,
  ROW,
  RunnerEvent,
  type RunnerWorld,
  Stance,
  Tile,
} from "../../components/runner.ts";
import { randomBelow } from "../../engine/random.ts";
import { liftGold } from "./gold-taking.ts";
import { currentRoutes } from "./pathfinding.ts";
import { isStill } from "./position.ts";
import { listWalkable } from "./route-map.ts";
import { isFirm, isOpen, reportAt, setTile } from "./terrain.ts";

const walkable = new Int16Array(MAX_CELLS);

export function carryGold(world: RunnerWorld): void {
  const { Position, Motion, Carrier, Terrain } = world.components;
  const { carriers } = world;
  for (let index = 0; index < carriers.length; index++) {
    const guard = carriers[index];
    const cell = Position.cell[guard];
    if (Carrier.droppedAt[guard] !== cell) Carrier.droppedAt[guard] = NOWHERE;
    if (Carrier.gold[guard] === 0) {
      const mayTake = Terrain.tile[cell] === Tile.Gold && Carrier.droppedAt[guard] === NOWHERE;
      if (mayTake && Motion.stance[guard] !== Stance.Buried) pickUp(world, guard, cell);
    } else if (Motion.stance[guard] !== Stance.Buried) {
      if (Terrain.tile[cell] === Tile.Hole) spillGold(world, guard);
      else countDown(world, guard, cell);
    }
  }
}

/** A guard who follows a route will come to a firm tile by himself, so he puts gold down at a distance only if he waits. */
function countDown(world: RunnerWorld, guard: number, cell: number): void {
  const { Carrier, Terrain } = world.components;
  const overdue = -world.tuning.overdueTicks;
  if (Carrier.ticksLeft[guard] > overdue) Carrier.ticksLeft[guard]--;
  if (Carrier.ticksLeft[guard] > 0) return;
  if (isShelf(Terrain.tile, cell)) drop(world, guard, cell);
  else if (Carrier.ticksLeft[guard] === overdue && (world.tuning.dropsOverdueOnTheMove || isStill(world, guard))) {
    dropOverdue(world, guard);
  }
}

/** Makes a guard in a hole give up any gold that he has. With nowhere to put it he keeps it, even through burial. */
export function spillGold(world: RunnerWorld, guard: number): void {
  const { Position, Carrier, Terrain } = world.components;
  if (Carrier.gold[guard] === 0) return;
  const rim = Position.cell[guard] - ROW;
  let top = rim;
  while (Terrain.tile[top] === Tile.Hole) top -= ROW;
  const place = Terrain.tile[rim] === Tile.Empty ? rim : nearestShelf(world, top);
  if (place !== NOWHERE) drop(world, guard, place);
}

function dropOverdue(world: RunnerWorld, guard: number): void {
  const { Position, Motion, Carrier, Terrain } = world.components;
  const cell = Position.cell[guard];
  let place = nearestShelf(world, cell);
  // The routes know nothing of standing on a head, from where he could also step to either side.
  for (let side = -1; side <= 1 && place === NOWHERE && Motion.stance[guard] === Stance.Footed; side += 2) {
    if (isOpen(Terrain.tile[cell + side])) place = nearestShelf(world, cell + side);
  }
  // With nowhere to put it, he looks again after as long.
  if (place === NOWHERE) Carrier.ticksLeft[guard] = 0;
  else drop(world, guard, place);
}

const isShelf = (tiles: Uint8Array, cell: number): boolean => tiles[cell] === Tile.Empty && isFirm(tiles[cell + ROW]);

/** The nearest empty tile with firm ground that a guard could walk to, or `NOWHERE`. */
function nearestShelf(world: RunnerWorld, from: number): number {
  const { tile } = world.components.Terrain;
  const count = listWalkable(currentRoutes(world), from, walkable);
  for (let index = 0; index < count; index++) if (isShelf(tile, walkable[index])) return walkable[index];
  return NOWHERE;
}

function pickUp(world: RunnerWorld, guard: number, cell: number): void {
  const { Carrier } = world.components;
  const { minCarryTicks, maxCarryTicks } = world.tuning;
  Carrier.gold[guard] = liftGold(world, cell, GoldState.Carried);
  Carrier.ticksLeft[guard] = minCarryTicks + randomBelow(world, maxCarryTicks - minCarryTicks + 1);
  reportAt(world, RunnerEvent.GoldStolen, cell);
}

function drop(world: RunnerWorld, guard: number, cell: number): void {
  const { Position, Carrier, Gold } = world.components;
  const piece = Carrier.gold[guard];
  Gold.cell[piece] = cell;
  Gold.state[piece] = GoldState.Lying;
  setTile(world, cell, Tile.Gold);
  Carrier.gold[guard] = 0;
  Carrier.ticksLeft[guard] = 0;
  Carrier.droppedAt[guard] = Position.cell[guard];
  reportAt(world, RunnerEvent.GoldDropped, cell);
}
