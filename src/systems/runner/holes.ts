/** Counts open holes down, and buries whoever is inside when the brick returns. */
import { Fate, NOWHERE, RunnerEvent, type RunnerWorld, Tile } from "../../components/runner.ts";
import { buryGuard } from "./burial.ts";
import { guardIn, moveClearOf } from "./crowd.ts";
import { reportAt } from "./terrain.ts";

export function regrowHoles(world: RunnerWorld): void {
  const { ticksLeft } = world.components.Hole;
  // Holes are the last entities in their columns.
  for (let hole = world.holes[0]; hole < ticksLeft.length; hole++) {
    if (ticksLeft[hole] !== 0 && --ticksLeft[hole] === 0) closeHole(world, hole);
  }
}

/** The pool has room for as many holes as can be dug before the first one closes. */
export function openHole(world: RunnerWorld, cell: number): void {
  const { Hole, Terrain } = world.components;
  const hole = Hole.ticksLeft.indexOf(0, world.holes[0]);
  Hole.cell[hole] = cell;
  // One extra, because regrowth also runs in the tick that opens it.
  Hole.ticksLeft[hole] = world.tuning.holeTicks + 1;
  Terrain.tile[cell] = Tile.Hole;
  reportAt(world, RunnerEvent.HoleOpened, cell);
}

function closeHole(world: RunnerWorld, hole: number): void {
  const { Hole, Position, Runner, Terrain } = world.components;
  const cell = Hole.cell[hole];
  Hole.cell[hole] = NOWHERE;
  Terrain.tile[cell] = Tile.Brick;
  reportAt(world, RunnerEvent.HoleClosed, cell);
  if (Position.cell[world.runner] === cell) Runner.fate[world.runner] = Fate.Buried;
  const guard = guardIn(world, cell);
  if (guard !== 0) buryGuard(world, guard);
  moveClearOf(world, cell, world.actors);
}
