import { CaveEvent, type CaveWorld, cellAt, RockMotion, Tile, tileAt } from "../../components/cave.ts";
import { report } from "../../engine/events.ts";

/** Makes each unsupported rock shake for a tick and then fall. Going from the bottom up keeps a stack together. */
export function caveIn(world: CaveWorld): void {
  const { tile } = world.components.Terrain;
  const { motion } = world.components.Rock;
  const { width } = world;
  for (let cell = tile.length - 1; cell >= 0; cell--) {
    if (tile[cell] !== Tile.Rock) continue;
    // Nearly every rock is at rest, and is passed over here.
    const below = cell + width;
    const isHeld = below >= tile.length || (tile[below] !== Tile.Empty && motion[below] !== RockMotion.Shaking);
    if (!isHeld || motion[cell] !== RockMotion.Still) updateRock(world, cell % width, Math.floor(cell / width));
  }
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
