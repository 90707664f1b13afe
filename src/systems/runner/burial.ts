/** Takes a buried guard out of play, and brings him back near the top of the screen. */
import {
  CELL_STEP,
  cellAt,
  columnOf,
  MAX_SIZE,
  NOWHERE,
  RunnerEvent,
  type RunnerWorld,
  rowOf,
  Stance,
  TILE,
  Tile,
} from "../../components/runner.ts";
import { Action } from "../../engine/game.ts";
import { randomBelow } from "../../engine/random.ts";
import { spillGold } from "./gold-carrying.ts";
import { currentRoutes } from "./pathfinding.ts";
import { overlapsCell, placeAt, xOf, yOf } from "./position.ts";
import { leads } from "./route-map.ts";
import { isAir, isHandhold, reportAt } from "./terrain.ts";

const candidates = new Int16Array(MAX_SIZE.width);

export function buryGuard(world: RunnerWorld, guard: number): void {
  const { Position, Motion, Guard } = world.components;
  reportAt(world, RunnerEvent.GuardBuried, Position.cell[guard]);
  spillGold(world, guard);
  Motion.stance[guard] = Stance.Buried;
  // One extra, because the countdown also runs in the tick that buries him.
  Guard.ticksLeft[guard] = world.tuning.returnTicks + 1;
  placeAt(world, guard, NOWHERE);
}

export function returnGuards(world: RunnerWorld): void {
  const { Position, Motion, Guard } = world.components;
  const { guards } = world;
  for (let index = 0; index < guards.length; index++) {
    const guard = guards[index];
    if (Motion.stance[guard] !== Stance.Buried) continue;
    // The place is chosen early so that it can be shown, and again if someone comes too near it.
    if (!isFree(world, guard, Position.cell[guard])) {
      placeAt(world, guard, choosePlace(world, guard, true) || choosePlace(world, guard, false));
    }
    if (Guard.ticksLeft[guard] > 0) Guard.ticksLeft[guard]--;
    if (Guard.ticksLeft[guard] > 0 || Position.cell[guard] === NOWHERE) continue;
    Motion.stance[guard] = Stance.Footed;
    reportAt(world, RunnerEvent.GuardReturned, Position.cell[guard]);
  }
}

function choosePlace(world: RunnerWorld, guard: number, needsWayOut: boolean): number {
  const { exits } = currentRoutes(world);
  for (let y = 0; y < world.size.height; y++) {
    let count = 0;
    for (let x = 0; x < world.size.width; x++) {
      const cell = cellAt(x, y);
      if (!isFree(world, guard, cell)) continue;
      if (needsWayOut && !leavesRow(exits, cell, Action.Left) && !leavesRow(exits, cell, Action.Right)) continue;
      candidates[count++] = cell;
    }
    if (count > 0) return candidates[randomBelow(world, count)];
  }
  return NOWHERE;
}

function leavesRow(exits: Uint8Array, from: number, direction: number): boolean {
  for (let cell = from; ; cell += CELL_STEP[direction]) {
    if (leads(exits, cell, Action.Down) || leads(exits, cell, Action.Up)) return true;
    if (!leads(exits, cell, direction)) return false;
  }
}

function isFree(world: RunnerWorld, guard: number, cell: number): boolean {
  const { Position, Terrain } = world.components;
  const { guards, runner } = world;
  const tile = Terrain.tile[cell];
  if (tile === Tile.Hole || !(isAir(tile) || isHandhold(tile))) return false;
  const across = Math.abs(columnOf(cell) * TILE - xOf(world, runner));
  const down = Math.abs(rowOf(cell) * TILE - yOf(world, runner));
  if (Math.max(across, down) < world.tuning.returnDistance * TILE) return false;
  for (let index = 0; index < guards.length; index++) {
    const other = guards[index];
    if (other !== guard && (Position.cell[other] === cell || overlapsCell(world, other, cell))) return false;
  }
  return true;
}
