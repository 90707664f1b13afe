/** Wins the level at the top row, and loses it to a guard's touch or any other fate. */
import { Fate, RunnerEvent, type RunnerWorld, Stance } from "../../components/runner.ts";
import { endLevel, Status } from "../../engine/world.ts";
import { mayMeet, xOf, yOf } from "./position.ts";
import { reportAt } from "./terrain.ts";

export function decideOutcome(world: RunnerWorld): void {
  const { runners } = world;
  for (let index = 0; index < runners.length; index++) decideFate(world, runners[index]);
}

function decideFate(world: RunnerWorld, runner: number): void {
  const { Position, Runner, Tally } = world.components;
  if (Runner.fate[runner] === Fate.Alive) {
    if (Tally.goldLeft[0] === 0 && yOf(world, runner) === 0) {
      endLevel(world, Status.Won);
      reportAt(world, RunnerEvent.LevelWon, Position.cell[runner]);
      return;
    }
    if (!isTouched(world, runner)) return;
    Runner.fate[runner] = Fate.Caught;
  }
  endLevel(world, Status.Lost);
  reportAt(world, RunnerEvent.RunnerLost, Position.cell[runner]);
}

function isTouched(world: RunnerWorld, runner: number): boolean {
  const { guards } = world;
  const { cell } = world.components.Position;
  const { touchDistance } = world.tuning;
  const x = xOf(world, runner);
  const y = yOf(world, runner);
  for (let index = 0; index < guards.length; index++) {
    const guard = guards[index];
    if (!mayMeet(cell[guard], cell[runner])) continue;
    if (Math.abs(yOf(world, guard) - y) >= touchDistance || Math.abs(xOf(world, guard) - x) >= touchDistance) continue;
    if (world.components.Motion.stance[guard] !== Stance.Buried) return true;
  }
  return false;
}
