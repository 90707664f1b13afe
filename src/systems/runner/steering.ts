/** Turns the player's action into the runner's intent, or into a dig that waits for its moment. */
import { Fate, RunnerAction, type RunnerWorld } from "../../components/runner.ts";
import { Action, isDirection } from "../../engine/game.ts";

export function steerRunners(world: RunnerWorld, action: number): void {
  const { Motion, Runner } = world.components;
  const { runners } = world;
  for (let index = 0; index < runners.length; index++) {
    const runner = runners[index];
    Motion.intent[runner] = isDirection(action) ? action : Action.Wait;
    if (action === RunnerAction.GiveUp) Runner.fate[runner] = Fate.GaveUp;
    else if (action === RunnerAction.DigLeft) askForDig(world, runner, -1);
    else if (action === RunnerAction.DigRight) askForDig(world, runner, 1);
  }
}

function askForDig(world: RunnerWorld, actor: number, side: number): void {
  const { Digger } = world.components;
  if (!world.diggers.includes(actor)) return;
  Digger.wantedSide[actor] = side;
  Digger.waitTicks[actor] = world.tuning.digWaitTicks;
}
