import { GEM_COUNT, isGhost, isItem, PitsEvent, type PitsWorld, playerCell, Tile } from "../../components/pits.ts";
import { Register } from "../../components/pits-program.ts";
import { reportAt } from "./objects.ts";
import { addToRegister } from "./registers.ts";

/** Takes the gem or key that the player stands on, leaving plain floor. */
export function pickUp(world: PitsWorld): void {
  const { ground } = world.components.Grid;
  const cell = playerCell(world);
  if (!isItem(ground[cell]) || isGhost(world)) return;
  const item = ground[cell] - Tile.RedGem;
  ground[cell] = Tile.Floor;
  addToRegister(world, Register.Items + item, 1);
  reportAt(world, item < GEM_COUNT ? PitsEvent.GemTaken : PitsEvent.KeyTaken, cell);
}
