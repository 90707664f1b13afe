import {
  Deed,
  GEM_COUNT,
  isAwaitingReply,
  PitsAction,
  PitsEvent,
  type PitsWorld,
  playerCell,
  Tile,
  Trigger,
} from "../../components/pits.ts";
import { Action, isDirection } from "../../engine/game.ts";
import { runConveyors } from "./conveyors.ts";
import { toggleGem, wearGreenGem } from "./gems.ts";
import { resumeProgram } from "./interpreter.ts";
import { movePlayer } from "./movement.ts";
import { clearNotices } from "./notices.ts";
import { reportAt } from "./objects.ts";
import { pickUp } from "./pick-up.ts";
import { fireSwitches, unlock, weighSwitches } from "./switches.ts";
import { checkWin } from "./winning.ts";

function forgetLastTick(world: PitsWorld): void {
  const { Trail, Walker } = world.components;
  Trail.arrival.fill(0);
  Trail.appeared.fill(0);
  Walker.deed[world.player] = Deed.Stood;
  clearNotices(world);
}

/** What follows a step or a wait. */
function passTurn(world: PitsWorld): void {
  world.components.Walker.moves[world.player]++;
  wearGreenGem(world);
  pickUp(world);
  runConveyors(world);
  wearGreenGem(world);
  weighSwitches(world);
  runProgramsAndCheckWin(world);
}

function runProgramsAndCheckWin(world: PitsWorld): void {
  fireSwitches(world);
  checkWin(world);
}

function bump(world: PitsWorld, cell: number): void {
  const { Grid, Switches } = world.components;
  if (Grid.object[cell] === Tile.Sign) {
    Switches.due[cell] = Trigger.Bump;
    runProgramsAndCheckWin(world);
  } else {
    reportAt(world, PitsEvent.Bumped, cell);
  }
}

function useItem(world: PitsWorld, item: number): void {
  const worked = item < GEM_COUNT ? toggleGem(world, item) : unlock(world, item);
  if (!worked) reportAt(world, PitsEvent.Refused, playerCell(world));
  else if (item >= GEM_COUNT) runProgramsAndCheckWin(world);
}

/** One action. While a question waits, only an answer does anything; at other times an answer does nothing. */
export function act(world: PitsWorld, action: number, reply: string): void {
  forgetLastTick(world);
  if (isAwaitingReply(world) !== (action === PitsAction.Answer)) {
    reportAt(world, PitsEvent.Refused, playerCell(world));
  } else if (action === PitsAction.Answer) {
    resumeProgram(world, reply);
    runProgramsAndCheckWin(world);
  } else if (action === Action.Wait) {
    reportAt(world, PitsEvent.Waited, playerCell(world));
    passTurn(world);
  } else if (!isDirection(action)) {
    useItem(world, action - PitsAction.UseItem);
  } else if (movePlayer(world, action)) {
    passTurn(world);
  } else {
    bump(world, playerCell(world) + world.steps[action]);
  }
}
