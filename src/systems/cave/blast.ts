import { CaveAction, CaveEvent, type CaveWorld, cellAt, RockMotion, Tile, tileAt } from "../../components/cave.ts";
import { report } from "../../engine/events.ts";
import { Action, STEP_X, STEP_Y } from "../../engine/game.ts";
import { endLevel, Status } from "../../engine/world.ts";

/** Spends a stick of dynamite to clear the four cells beside the miner. Blowing up gold loses the cave. */
export function blast(world: CaveWorld, action: number): void {
  if (action !== CaveAction.Blast) return;
  const { Position, Satchel, Rockfall } = world.components;
  const x = Position.x[world.miner];
  const y = Position.y[world.miner];
  if (Satchel.dynamite[world.miner] === 0) {
    report(world.events, CaveEvent.NoDynamite, x, y);
    return;
  }
  Satchel.dynamite[world.miner]--;
  Rockfall.isOver[0] = 0;
  report(world.events, CaveEvent.Blasted, x, y);
  for (let side: number = Action.Left; side <= Action.Down; side++) clear(world, x + STEP_X[side], y + STEP_Y[side]);
}

function clear(world: CaveWorld, x: number, y: number): void {
  const { Terrain, Rock } = world.components;
  const tile = tileAt(world, x, y);
  if (tile === Tile.Edge) return;
  Terrain.tile[cellAt(world, x, y)] = Tile.Empty;
  Rock.motion[cellAt(world, x, y)] = RockMotion.Still;
  report(world.events, CaveEvent.Smoke, x, y);
  if (tile !== Tile.Gold) return;
  report(world.events, CaveEvent.GoldDestroyed, x, y);
  endLevel(world, Status.Lost);
}
