import { isAwaitingReply, PitsEvent, type PitsWorld, playerCell, Tile } from "../../components/pits.ts";
import { endLevel, isPlaying, Status } from "../../engine/world.ts";
import { reportAt } from "./objects.ts";

export function win(world: PitsWorld): void {
  endLevel(world, Status.Won);
  reportAt(world, PitsEvent.LevelWon, playerCell(world));
}

/** Wins the level once its programs have finished, if it has plates and a barrel is on each. */
export function checkWin(world: PitsWorld): void {
  if (!isPlaying(world) || isAwaitingReply(world)) return;
  if (world.startsSolved && world.components.Walker.pushes[world.player] === 0) return;
  const { ground, object } = world.components.Grid;
  let hasPlates = false;
  for (let cell = 0; cell < ground.length; cell++) {
    if (ground[cell] !== Tile.Plate) continue;
    if (object[cell] === Tile.BlueBarrel) hasPlates = true;
    else if (!world.decoration.has(cell)) return;
  }
  if (hasPlates) win(world);
}
