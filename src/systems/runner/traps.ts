/** Traps a guard who comes to rest in a hole, and lets him climb out when his time is up. */
import { ROW, RunnerEvent, type RunnerWorld, Stance, Tile } from "../../components/runner.ts";
import { Action } from "../../engine/game.ts";
import { mayAdvance } from "./crowd.ts";
import { climbOut } from "./movement.ts";
import { isCentred } from "./position.ts";
import { isOpen, reportAt } from "./terrain.ts";

export function trapGuards(world: RunnerWorld): void {
  const { Position, Motion, Guard, Terrain } = world.components;
  const { guards, tuning } = world;
  for (let index = 0; index < guards.length; index++) {
    const guard = guards[index];
    const cell = Position.cell[guard];
    if (Terrain.tile[cell] !== Tile.Hole || !isCentred(world, guard)) continue;
    const stance = Motion.stance[guard];
    if (stance === Stance.Trapped) struggle(world, guard);
    else if (stance === Stance.Footed || (stance === Stance.Falling && tuning.bottomlessHolesTrap)) {
      Motion.stance[guard] = Stance.Trapped;
      Guard.ticksLeft[guard] = tuning.trappedTicks;
      reportAt(world, RunnerEvent.GuardTrapped, cell);
    }
  }
}

function struggle(world: RunnerWorld, guard: number): void {
  const { Position, Guard, Terrain } = world.components;
  const cell = Position.cell[guard];
  if (Guard.ticksLeft[guard] > 0 && --Guard.ticksLeft[guard] > 0) return;
  if (!isOpen(Terrain.tile[cell - ROW]) || !mayAdvance(world, guard, Action.Up)) return;
  reportAt(world, RunnerEvent.GuardClimbing, cell);
  climbOut(world, guard);
}
