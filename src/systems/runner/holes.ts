/** Counts open holes down, and buries whoever is inside when the brick returns. */
import { Fate, NOWHERE, RunnerEvent, type RunnerWorld, Tile } from "../../components/runner.ts";
import { buryGuard } from "./burial.ts";
import { guardIn, moveClearOf } from "./crowd.ts";
import { reportAt, setTile } from "./terrain.ts";

export function regrowHoles(world: RunnerWorld): void {
  const { Hole, Tally } = world.components;
  const { holes } = world;
  // Digs take the first free hole, so the open ones are soon all found.
  for (let index = 0, unseen = Tally.openHoles[0]; unseen > 0; index++) {
    const hole = holes[index];
    if (Hole.ticksLeft[hole] === 0) continue;
    unseen--;
    if (--Hole.ticksLeft[hole] === 0) closeHole(world, hole);
  }
}

/** The pool has room for as many holes as can be dug before the first one closes. */
export function openHole(world: RunnerWorld, cell: number): void {
  const { Hole, Tally } = world.components;
  const { holes } = world;
  let index = 0;
  while (Hole.ticksLeft[holes[index]] > 0) index++;
  const hole = holes[index];
  Tally.openHoles[0]++;
  Hole.cell[hole] = cell;
  // One extra, because regrowth also runs in the tick that opens it.
  Hole.ticksLeft[hole] = world.tuning.holeTicks + 1;
  setTile(world, cell, Tile.Hole);
  reportAt(world, RunnerEvent.HoleOpened, cell);
}

function closeHole(world: RunnerWorld, hole: number): void {
  const { Hole, Position, Runner, Tally } = world.components;
  const { runners } = world;
  const cell = Hole.cell[hole];
  Hole.cell[hole] = NOWHERE;
  Tally.openHoles[0]--;
  setTile(world, cell, Tile.Brick);
  reportAt(world, RunnerEvent.HoleClosed, cell);
  for (let index = 0; index < runners.length; index++) {
    if (Position.cell[runners[index]] === cell) Runner.fate[runners[index]] = Fate.Buried;
  }
  const guard = guardIn(world, cell);
  if (guard !== 0) buryGuard(world, guard);
  moveClearOf(world, cell, world.actors);
}
