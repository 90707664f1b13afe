import { Deed, type PitsLevel, playerCell, Tile } from "../../components/pits.ts";
import { advance, isDirection, type Start } from "../../engine/game.ts";
import type { Move } from "../../engine/script.ts";
import { isPlaying } from "../../engine/world.ts";
import { LURD, pitsGame } from "../../games/pits.ts";

/** A solution as LURD, with a capital for each push. Undefined if it waits, answers or uses an item: LURD cannot. */
export function toLurd(level: PitsLevel, start: Start, moves: readonly Move[]): string | undefined {
  if (!moves.every(({ action }) => isDirection(action))) return undefined;
  const world = pitsGame.createWorld(level, start);
  const { Grid, Walker } = world.components;
  let letters = "";
  for (const { action, ticks } of moves) {
    for (let tick = 0; tick < ticks && isPlaying(world); tick++) {
      const readsSign = Grid.object[playerCell(world) + world.steps[action]] === Tile.Sign;
      advance(pitsGame, world, action);
      const deed = Walker.deed[world.player];
      // Other Sokoban programs reject a step into a wall, so it is left out.
      if (deed === Deed.Pushed) letters += LURD[action].toUpperCase();
      else if (deed === Deed.Walked || readsSign) letters += LURD[action];
    }
  }
  return letters;
}
