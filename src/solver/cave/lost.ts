import { type CaveLevel, type CaveWorld, cellAt, Tile } from "../../components/cave.ts";
import { isPlaying, Status, statusOf } from "../../engine/world.ts";
import { missesGold, possibleReach } from "../../formats/cave/reach.ts";
import type { LossCheck } from "../solver.ts";

export function minerCell(world: CaveWorld): number {
  const { x, y } = world.components.Position;
  return cellAt(world, x[world.miner], y[world.miner]);
}

/** Whether some gold is beyond every fall of rock and every stick that the miner could get. */
export function isLost(world: CaveWorld): boolean {
  if (!isPlaying(world)) return statusOf(world) === Status.Lost;
  const { Terrain, Satchel } = world.components;
  const reached = possibleReach(Terrain.tile, world.width, minerCell(world), Satchel.dynamite[world.miner]);
  return !Terrain.tile.includes(Tile.Gold) || missesGold(Terrain.tile, reached);
}

export const caveLossCheck: LossCheck<CaveLevel, CaveWorld> = () => isLost;
