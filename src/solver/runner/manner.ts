/** How carefully a route must be played: as tightly as the game allows, or so that a person can copy it. */
import { type RunnerLevel, type RunnerWorld, Stance, TILE } from "../../components/runner.ts";
import type { Game } from "../../engine/game.ts";
import { endLevel, Status, tickOf } from "../../engine/world.ts";
import { runnerGame } from "../../games/runner.ts";
import { xOf, yOf } from "../../systems/runner/position.ts";

export interface Manner {
  /** The game that steps are played in. It may lose where the real one would go on, and differs in nothing else. */
  readonly game: Game<RunnerLevel, RunnerWorld>;
  /** The wait between a direction and the next key. */
  readonly pauseTicks: number;
}

export const TIGHT: Manner = { game: runnerGame, pauseTicks: 0 };

const PAUSE_TICKS = 12;
const MARGIN = TILE * 1.25;

/** A guard is in the runner's row or column if any part of him is. */
function isGuardNear(world: RunnerWorld): boolean {
  const { guards, runner } = world;
  const { stance } = world.components.Motion;
  const x = xOf(world, runner);
  const y = yOf(world, runner);
  for (let index = 0; index < guards.length; index++) {
    const guard = guards[index];
    if (stance[guard] === Stance.Trapped || stance[guard] === Stance.Buried) continue;
    const down = Math.abs(yOf(world, guard) - y);
    if (down > MARGIN) continue;
    const across = Math.abs(xOf(world, guard) - x);
    if (across <= MARGIN && Math.min(across, down) < TILE) return true;
  }
  return false;
}

/** The coach's manner. Guards must be kept at a distance on every tick after `graceEnd`. */
export function carefulManner(graceEnd: number): Manner {
  const step = (world: RunnerWorld, action: number, reply: string): void => {
    runnerGame.step(world, action, reply);
    if (tickOf(world) > graceEnd && isGuardNear(world)) endLevel(world, Status.Lost);
  };
  return { game: { ...runnerGame, step }, pauseTicks: PAUSE_TICKS };
}
