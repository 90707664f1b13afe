import { CaveAction, type CaveWorld } from "../../components/cave.ts";
import { Action, advance, STEP_X } from "../../engine/game.ts";
import { appendMove, type Move } from "../../engine/script.ts";
import { isPlaying, Status, statusOf } from "../../engine/world.ts";
import { caveGame } from "../../games/cave.ts";
import { NOWHERE } from "./ground.ts";
import { type CavePuzzle, endsInBlast, goalOf } from "./puzzle.ts";

/** Whether the miner must let rocks land first, for an action to do what it would in a cave at rest. */
function mustWait({ components, width, miner }: CaveWorld, action: number, isTimed: boolean): boolean {
  // Columns have no effect on each other, and he outruns the rocks in his own.
  const entered = STEP_X[action] ? components.Position.x[miner] + STEP_X[action] : NOWHERE;
  return components.Rock.motion.some((motion, cell) => motion && (isTimed || cell % width === entered));
}

/** Spells out steps as actions, and plays them in `real` by the game's own rules. Undefined unless they win it. */
export function routeOf(puzzle: CavePuzzle, steps: readonly number[], real: CaveWorld): Move[] | undefined {
  const moves: Move[] = [];
  function act(action: number): void {
    if (!isPlaying(real)) return;
    advance(caveGame, real, action);
    appendMove(moves, { action, ticks: 1 });
  }
  for (const step of steps) {
    const actions = step < 0 ? [~step] : puzzle.walks.actionsTo(goalOf(step));
    if (step >= 0 && endsInBlast(step)) actions.push(CaveAction.Blast);
    for (const action of actions) {
      // A single action is timed from the rest before it, and a blast may be followed by one.
      const isTimed = step < 0 || action === CaveAction.Blast;
      while (!puzzle.isHurried && isPlaying(real) && mustWait(real, action, isTimed)) act(Action.Wait);
      act(action);
    }
    puzzle.play(step);
  }
  return statusOf(real) === Status.Won ? moves : undefined;
}
