import { CaveEvent, type CaveWorld, cellAt, Tile } from "../../components/cave.ts";
import { report } from "../../engine/events.ts";
import { endLevel, Status } from "../../engine/world.ts";

/** Takes and scores whatever is in the miner's cell. The last nugget wins the cave. */
export function collect(world: CaveWorld): void {
  const { Position, Terrain } = world.components;
  const x = Position.x[world.miner];
  const y = Position.y[world.miner];
  const cell = cellAt(world, x, y);
  if (Terrain.tile[cell] === Tile.Gold) takeGold(world, x, y);
  if (Terrain.tile[cell] === Tile.Dynamite) takeDynamite(world, x, y);
  Terrain.tile[cell] = Tile.Empty;
}

function takeGold(world: CaveWorld, x: number, y: number): void {
  const { Tally } = world.components;
  Tally.score[0] += world.tuning.goldPoints;
  report(world.events, CaveEvent.GoldTaken, x, y);
  if (--Tally.goldLeft[0] > 0) return;
  Tally.score[0] += world.tuning.cavePoints;
  report(world.events, CaveEvent.CaveWon, x, y);
  endLevel(world, Status.Won);
}

function takeDynamite(world: CaveWorld, x: number, y: number): void {
  const { Satchel, Tally } = world.components;
  Satchel.dynamite[world.miner]++;
  Tally.score[0] += world.tuning.dynamitePoints;
  report(world.events, CaveEvent.DynamiteTaken, x, y);
}
