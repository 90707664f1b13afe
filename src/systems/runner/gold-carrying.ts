/** Has guards pick gold up, carry it for a while, and drop it. */
import {
  CELLS,
  GoldState,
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
import { listWalkable, squaredDistance } from "./route-map.ts";
import { isFirm, reportAt } from "./terrain.ts";

const walkable = new Int16Array(CELLS);

export function carryGold(world: RunnerWorld): void {
  const { Position, Motion, Carrier, Terrain } = world.components;
  const { guards } = world;
  for (let index = 0; index < guards.length; index++) {
    const guard = guards[index];
    const cell = Position.cell[guard];
    if (Carrier.droppedAt[guard] !== cell) Carrier.droppedAt[guard] = NOWHERE;
    if (Carrier.gold[guard] === 0) {
      const mayTake = Terrain.tile[cell] === Tile.Gold && Carrier.droppedAt[guard] === NOWHERE;
      if (mayTake && Motion.stance[guard] !== Stance.Buried) pickUp(world, guard, cell);
    } else if (Terrain.tile[cell] === Tile.Hole) {
      spillGold(world, guard);
    } else {
      if (Carrier.ticksLeft[guard] > 0) Carrier.ticksLeft[guard]--;
      if (Carrier.ticksLeft[guard] === 0 && isShelf(Terrain.tile, cell)) drop(world, guard, cell);
    }
  }
}

/** Makes a guard in a hole give up any gold that he has. */
export function spillGold(world: RunnerWorld, guard: number): void {
  const { Position, Carrier, Terrain } = world.components;
  if (Carrier.gold[guard] === 0) return;
  const rim = Position.cell[guard] - ROW;
  drop(world, guard, Terrain.tile[rim] === Tile.Empty ? rim : nearestShelf(world, rim));
}

const isShelf = (tiles: Uint8Array, cell: number): boolean => tiles[cell] === Tile.Empty && isFirm(tiles[cell + ROW]);

function nearestShelf(world: RunnerWorld, rim: number): number {
  const { tile } = world.components.Terrain;
  let top = rim;
  while (tile[top] === Tile.Hole) top -= ROW;
  const count = listWalkable(currentRoutes(world), top, walkable);
  for (let index = 0; index < count; index++) if (isShelf(tile, walkable[index])) return walkable[index];
  // Gold is never destroyed. Some tile is empty, since every carried piece left one.
  let best = NOWHERE;
  let bestRank = 0x3fffffff;
  for (let cell = 0; cell < CELLS; cell++) {
    const rank = squaredDistance(cell, rim) + (isShelf(tile, cell) ? 0 : CELLS * CELLS);
    if (tile[cell] !== Tile.Empty || rank >= bestRank) continue;
    best = cell;
    bestRank = rank;
  }
  return best;
}

function pickUp(world: RunnerWorld, guard: number, cell: number): void {
  const { Carrier } = world.components;
  const { minCarryTicks, maxCarryTicks } = world.tuning;
  Carrier.gold[guard] = liftGold(world, cell, GoldState.Carried);
  Carrier.ticksLeft[guard] = minCarryTicks + randomBelow(world, maxCarryTicks - minCarryTicks + 1);
  reportAt(world, RunnerEvent.GoldStolen, cell);
}

function drop(world: RunnerWorld, guard: number, cell: number): void {
  const { Position, Carrier, Gold, Terrain } = world.components;
  const piece = Carrier.gold[guard];
  Gold.cell[piece] = cell;
  Gold.state[piece] = GoldState.Lying;
  Terrain.tile[cell] = Tile.Gold;
  Carrier.gold[guard] = 0;
  Carrier.ticksLeft[guard] = 0;
  Carrier.droppedAt[guard] = Position.cell[guard];
  reportAt(world, RunnerEvent.GoldDropped, cell);
}
