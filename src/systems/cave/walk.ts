import { CaveEvent, type CaveWorld, Tile, tileAt } from "../../components/cave.ts";
import { report } from "../../engine/events.ts";
import { isDirection, STEP_X, STEP_Y } from "../../engine/game.ts";

/** Moves the miner one cell in any direction, unless rock or the edge is in the way. He never falls or pushes. */
export function walk(world: CaveWorld, action: number): void {
  if (!isDirection(action)) return;
  const { miner } = world;
  const { Position, Miner, Rockfall } = world.components;
  if (STEP_X[action] !== 0) Miner.facing[miner] = STEP_X[action];

  const x = Position.x[miner] + STEP_X[action];
  const y = Position.y[miner] + STEP_Y[action];
  const tile = tileAt(world, x, y);
  if (tile === Tile.Rock || tile === Tile.Edge) return;
  Position.x[miner] = x;
  Position.y[miner] = y;
  Rockfall.isOver[0] = 0;
  report(world.events, CaveEvent.MinerStepped, x, y);
}
