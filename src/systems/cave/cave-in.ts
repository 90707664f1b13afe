import { CaveEvent, type CaveWorld, cellAt, RockMotion, Tile, tileAt } from "../../components/cave.ts";
import { report } from "../../engine/events.ts";

/** Makes each unsupported rock shake for a tick and then fall. Going from the bottom up keeps a stack together. */
export function caveIn(world: CaveWorld): void {
  const { Terrain, Rock, Rockfall } = world.components;
  if (Rockfall.isOver[0] === 1) return;
  for (let y = world.height - 1; y >= 0; y--) {
    for (let x = world.width - 1; x >= 0; x--) {
      if (Terrain.tile[cellAt(world, x, y)] === Tile.Rock) updateRock(world, x, y);
    }
  }
  Rockfall.isOver[0] = Number(!Rock.motion.includes(RockMotion.Shaking) && !Rock.motion.includes(RockMotion.Falling));
}

function updateRock(world: CaveWorld, x: number, y: number): void {
  const { Position, Rock } = world.components;
  const cell = cellAt(world, x, y);
  const below = cell + world.width;
  const tileBelow = tileAt(world, x, y + 1);
  const isOnMiner = Position.x[world.miner] === x && Position.y[world.miner] === y + 1;

  if (tileBelow === Tile.Empty && !isOnMiner) {
    if (Rock.motion[cell] === RockMotion.Still) loosen(world, x, y);
    else fall(world, cell, below);
  } else if (tileBelow === Tile.Rock && Rock.motion[below] === RockMotion.Shaking) {
    Rock.motion[cell] = RockMotion.Shaking;
  } else if (Rock.motion[cell] !== RockMotion.Still) {
    settle(world, x, y);
  }
}

function loosen(world: CaveWorld, x: number, y: number): void {
  world.components.Rock.motion[cellAt(world, x, y)] = RockMotion.Shaking;
  report(world.events, CaveEvent.RockLoosened, x, y);
}

function fall(world: CaveWorld, from: number, to: number): void {
  const { Terrain, Rock } = world.components;
  Terrain.tile[to] = Tile.Rock;
  Rock.motion[to] = RockMotion.Falling;
  Rock.startRow[to] = Rock.startRow[from];
  Terrain.tile[from] = Tile.Empty;
  Rock.motion[from] = RockMotion.Still;
}

/** Stops a rock, and with it the stack that it carries, so that they land with one thud. */
function settle(world: CaveWorld, x: number, y: number): void {
  const { Rock } = world.components;
  if (Rock.motion[cellAt(world, x, y)] === RockMotion.Falling) report(world.events, CaveEvent.RockLanded, x, y);
  for (let row = y; tileAt(world, x, row) === Tile.Rock; row--) Rock.motion[cellAt(world, x, row)] = RockMotion.Still;
}
