import {
  GemState,
  Item,
  isGemOn,
  isGhost,
  isItem,
  isWalkable,
  PitsEvent,
  type PitsWorld,
  playerCell,
  Tile,
} from "../../components/pits.ts";
import { Register } from "../../components/pits-program.ts";
import { reportAt } from "./objects.ts";
import { pickUp } from "./pick-up.ts";
import { addToRegister, readRegister } from "./registers.ts";

export function spendGem(world: PitsWorld, gem: number): void {
  addToRegister(world, Register.Items + gem, -1);
  world.components.Gems.state[gem] = GemState.Off;
}

function switchOn(world: PitsWorld, gem: number): boolean {
  if (readRegister(world, Register.Items + gem) === 0) return false;
  if (gem === Item.YellowGem) spendGem(world, gem);
  world.components.Gems.state[gem] = GemState.On;
  reportAt(world, PitsEvent.GemOn, playerCell(world));
  return true;
}

function switchOff(world: PitsWorld, gem: number): boolean {
  const { Gems, Grid } = world.components;
  const cell = playerCell(world);
  const isClear = Grid.object[cell] === Tile.Nothing && isWalkable(Grid.ground[cell]);
  if (gem === Item.YellowGem || (gem === Item.GreenGem && !isClear)) return false;
  if (Gems.state[gem] === GemState.Used) spendGem(world, gem);
  Gems.state[gem] = GemState.Off;
  reportAt(world, PitsEvent.GemOff, cell);
  pickUp(world);
  return true;
}

/** Switches a gem on or off; one that has done nothing is kept. False if he cannot. */
export function toggleGem(world: PitsWorld, gem: number): boolean {
  return isGemOn(world, gem) ? switchOff(world, gem) : switchOn(world, gem);
}

/** Marks the green gem as used once a ghost is somewhere that would have stopped or noticed a solid player. */
export function wearGreenGem(world: PitsWorld): void {
  if (!isGhost(world)) return;
  const { Gems, Grid } = world.components;
  const cell = playerCell(world);
  if (Grid.object[cell] !== Tile.Nothing || Grid.ground[cell] === Tile.Switch || isItem(Grid.ground[cell])) {
    Gems.state[Item.GreenGem] = GemState.Used;
  }
}
