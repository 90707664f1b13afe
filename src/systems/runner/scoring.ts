/** Turns the tick's events into points and men. */
import { RunnerEvent, type RunnerWorld } from "../../components/runner.ts";

export function score(world: RunnerWorld): void {
  const { events, tuning } = world;
  const { Tally } = world.components;
  for (let index = 0; index < events.count; index++) {
    switch (events.kind[index]) {
      case RunnerEvent.GoldTaken:
        Tally.score[0] += tuning.goldPoints;
        break;
      case RunnerEvent.GuardTrapped:
        Tally.score[0] += tuning.trapPoints;
        break;
      case RunnerEvent.GuardBuried:
        Tally.score[0] += tuning.buryPoints;
        break;
      case RunnerEvent.LevelWon:
        Tally.score[0] += tuning.levelPoints;
        Tally.men[0]++;
        break;
      case RunnerEvent.RunnerLost:
        Tally.men[0]--;
        break;
    }
  }
}
