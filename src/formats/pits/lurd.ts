import { Deed, type PitsLevel, type PitsWorld, playerCell, Tile } from "../../components/pits.ts";
import { advance, isDirection, type Start } from "../../engine/game.ts";
import type { Move } from "../../engine/script.ts";
import { isPlaying, statusOf } from "../../engine/world.ts";
import { LURD, pitsGame } from "../../games/pits.ts";

/** All that later turns depend on, which leaves out the count of moves and what is kept only for drawing. */
function situationOf(world: PitsWorld): string {
  const { Position, Grid, Switches, Gems, Registers, Waiting } = world.components;
  const columns = [Position, Grid, Switches, Gems, Registers, Waiting].flatMap(Object.values);
  return [statusOf(world), ...columns].join(";");
}

/** The letter for a step. Other Sokoban programs reject a step into a wall, so it has none. */
function step(world: PitsWorld, action: number): string {
  const { Grid, Walker } = world.components;
  const readsSign = Grid.object[playerCell(world) + world.steps[action]] === Tile.Sign;
  advance(pitsGame, world, action);
  const deed = Walker.deed[world.player];
  if (deed === Deed.Pushed) return LURD[action].toUpperCase();
  return deed === Deed.Walked || readsSign ? LURD[action] : "";
}

/** A solution as LURD, with a capital for each push. Undefined if a wait, an answer or an item changed anything. */
export function toLurd(level: PitsLevel, start: Start, moves: readonly Move[]): string | undefined {
  const world = pitsGame.createWorld(level, start);
  let letters = "";
  for (const { action, ticks, reply } of moves) {
    if (isDirection(action)) {
      for (let tick = 0; tick < ticks && isPlaying(world); tick++) letters += step(world, action);
    } else {
      // If the first tick changes nothing, neither will the rest.
      const before = situationOf(world);
      advance(pitsGame, world, action, reply);
      if (situationOf(world) !== before) return undefined;
    }
  }
  return letters;
}
