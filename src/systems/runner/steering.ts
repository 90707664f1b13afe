/** Turns the player's action into the runner's intent, and lines him up for a dig that is waiting. */
import { Fate, NOWHERE, RunnerAction, type RunnerWorld } from "../../components/runner.ts";
import { Action, isDirection } from "../../engine/game.ts";
import { isCentred, towardsMiddle } from "./position.ts";

export function steerRunner(world: RunnerWorld, action: number): void {
  const { Digger, Motion, Runner } = world.components;
  const { runner } = world;
  if (action === RunnerAction.GiveUp) Runner.fate[runner] = Fate.GaveUp;
  if (action === RunnerAction.DigLeft || action === RunnerAction.DigRight) {
    Digger.wantedSide[runner] = action === RunnerAction.DigLeft ? -1 : 1;
    Digger.waitTicks[runner] = world.tuning.digWaitTicks;
  }
  Motion.intent[runner] = intentFor(world, action);
}

function intentFor(world: RunnerWorld, action: number): number {
  const { Digger, Motion } = world.components;
  const { runner } = world;
  if (Digger.cell[runner] !== NOWHERE) return Action.Wait;
  if (Digger.wantedSide[runner] === 0) return isDirection(action) ? action : Action.Wait;
  const running = Motion.stillTicks[runner] === 0 && !isCentred(world, runner);
  return running ? Motion.heading[runner] : towardsMiddle(world, runner);
}
