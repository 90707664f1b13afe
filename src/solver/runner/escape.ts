import { NOWHERE, type RunnerWorld } from "../../components/runner.ts";
import { Action } from "../../engine/game.ts";
import { isPlaying, Status, statusOf } from "../../engine/world.ts";
import type { Budget } from "../budget.ts";
import { TIGHT } from "./manner.ts";
import { destinationOf, playStep, STEP_KINDS, WAIT_TICKS } from "./steps.ts";

/** He is safe if he can live for this many steps, and a way is found within this many tries. */
const SAFE = { steps: 10, tries: 80 } as const;

/** Whether the runner is not cornered. The world is left as it was. */
export function canEscape(world: RunnerWorld, budget: Budget): boolean {
  const lastTry = budget.states + SAFE.tries;
  const lives = (steps: number): boolean => {
    if (steps === 0 || !isPlaying(world)) return statusOf(world) !== Status.Lost;
    const here = world.bytes.slice();
    for (let action = 0; action < STEP_KINDS && budget.states < lastTry; action++) {
      if (destinationOf(world, action) === NOWHERE) continue;
      playStep(world, TIGHT, Action.Wait, action, WAIT_TICKS);
      budget.count(Number.POSITIVE_INFINITY);
      const isSafe = lives(steps - 1);
      world.bytes.set(here);
      if (isSafe) return true;
    }
    return false;
  };
  return lives(SAFE.steps);
}
