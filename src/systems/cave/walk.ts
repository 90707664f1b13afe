import { CaveEvent, type CaveWorld, Tile, tileAt } from "../../components/cave.ts";
import { report } from "../../engine/events.ts";
import { isDirection, STEP_X, STEP_Y } from "../../engine/game.ts";

export function isBlocked(world: CaveWorld, action: number): boolean {
  if (!isDirection(action)) return false;
  const { x, y } = world.components.Position;
  const tile = tileAt(world, x[world.miner] + STEP_X[action], y[world.miner] + STEP_Y[action]);
  return tile === Tile.Rock || tile === Tile.Edge;
}

/** Moves the miner one cell in any direction, unless rock or the edge is in the way. He never falls or pushes. */
export function walk(world: CaveWorld, action: number): void {
  if (!isDirection(action)) return;
  const { miner } = world;
  const { Position, Miner, Rockfall } = world.components;
  if (STEP_X[action] !== 0) Miner.facing[miner] = STEP_X[action];
  if (isBlocked(world, action)) return;

  const x = Position.x[miner] + STEP_X[action];
  const y = Position.y[miner] + STEP_Y[action];
  Position.x[miner] = x;
  Position.y[miner] = y;
  Rockfall.isOver[0] = 0;
  report(world.events, CaveEvent.MinerStepped, x, y);
}
