import { CaveAction, type CaveWorld } from "../../components/cave.ts";
import { Action, advance, STEP_X } from "../../engine/game.ts";
import { appendMove, type Move } from "../../engine/script.ts";
import { isPlaying, Status, statusOf } from "../../engine/world.ts";
import { caveGame } from "../../games/cave.ts";
import { type CavePuzzle, endsInBlast, goalOf } from "./puzzle.ts";

/** Whether rocks are on the move in a column that an action has to do with. No other column can affect it. */
function mustWait({ components, width, miner }: CaveWorld, action: number): boolean {
  const isBlast = action === CaveAction.Blast;
  const column = components.Position.x[miner] + (isBlast ? 0 : STEP_X[action]);
  return components.Rock.motion.some((motion, cell) => motion && Math.abs((cell % width) - column) <= Number(isBlast));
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
      while (step >= 0 && isPlaying(real) && mustWait(real, action)) act(Action.Wait);
      act(action);
    }
    puzzle.play(step);
  }
  return statusOf(real) === Status.Won ? moves : undefined;
}
