import {
  cellAt,
  columnOf,
  GoldState,
  type LevelSize,
  NOWHERE,
  ROW,
  type RunnerWorld,
  rowOf,
  Tile,
} from "../../components/runner.ts";
import { ART_SIZE, type Painter } from "../scene.ts";
import { scatter } from "../sprite-edits.ts";
import { CHAPTERS } from "./chapters.ts";
import type { Scenery } from "./scenery-art.ts";
import { BRICKS, GOLD, HOLE, KNOT, LADDER, ROPE, WALL } from "./tile-art.ts";

const SHADOW_DEPTH = 3 / ART_SIZE;
const PILLAR_SPACING = 7;
const PILLAR_OPACITY = 0.7;
const HAZE_OPACITY = 0.16;

const isMasonry = (tile: number): boolean => tile === Tile.Brick || tile === Tile.FalseBrick || tile === Tile.Wall;

export function forEachTile({ width, height }: LevelSize, visit: (x: number, y: number) => void): void {
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) visit(x, y);
  }
}

/** The brick that is crumbling, which the moving layer draws. */
export function cellBeingDug({ components: { Digger }, runner }: RunnerWorld): number {
  return Digger.ticksLeft[runner] > 0 ? Digger.cell[runner] : NOWHERE;
}

/** A hash of everything that `drawTerrain` reads. */
export function terrainStamp(world: RunnerWorld): number {
  const { Terrain, Gold } = world.components;
  const { startTiles, size } = world;
  let stamp = cellBeingDug(world);
  for (let y = 0; y < size.height; y++) {
    // The wall at the end of each row tells apart levels whose tiles run on alike.
    for (let cell = cellAt(0, y); cell <= cellAt(size.width, y); cell++) {
      stamp = Math.imul(stamp ^ (Terrain.tile[cell] | (startTiles[cell] << 4)), 0x01000193);
    }
  }
  for (const gold of world.gold) {
    stamp = Math.imul(stamp ^ (Gold.state[gold] === GoldState.Lying ? Gold.cell[gold] : NOWHERE), 0x01000193);
  }
  return stamp;
}

/** Depends only on where masonry began, so it gives away neither false bricks nor the hidden ladder. */
function drawBackdrop(painter: Painter, startTiles: Uint8Array, scenery: Scenery, x: number, y: number): void {
  const cell = cellAt(x, y);
  if (isMasonry(startTiles[cell])) {
    painter.fill(";", x, y, 1, 1);
    return;
  }
  const chance = scatter(x, y);
  const mirrored = (chance & 64) === 0;
  const isUnderFloor = y > 0 && isMasonry(startTiles[cell - ROW]);
  if (isUnderFloor) painter.fill(";", x, y, 1, SHADOW_DEPTH);
  if (x % PILLAR_SPACING === PILLAR_SPACING >> 1) {
    painter.opacity = PILLAR_OPACITY;
    painter.sprite(scenery.pillar[(x + y) % 3 === 0 ? 1 : 0], x, y);
    painter.opacity = 1;
  } else if (isUnderFloor) {
    if (chance % 4 === 0) painter.sprite(scenery.hanging, x, y, mirrored);
  } else if (chance % 9 < scenery.backdrop.length) {
    painter.sprite(scenery.backdrop[chance % 9], x, y + ((chance >> 8) % 5) / ART_SIZE, mirrored);
  }
}

/** A haze that thickens towards the bottom, for depth. */
function drawHaze(painter: Painter, { width, height }: LevelSize): void {
  for (let y = 0; y < height; y += 0.5) {
    painter.opacity = HAZE_OPACITY * (y / height) ** 2;
    painter.fill("'", 0, y, width, 0.5);
  }
  painter.opacity = 1;
}

function drawTile(painter: Painter, world: RunnerWorld, scenery: Scenery | undefined, x: number, y: number): void {
  const { startTiles } = world;
  const cell = cellAt(x, y);
  switch (cell === cellBeingDug(world) ? Tile.Hole : world.components.Terrain.tile[cell]) {
    case Tile.Brick:
    case Tile.FalseBrick:
      painter.sprite(BRICKS[scatter(x, y) % BRICKS.length], x, y);
      if (scenery && !isMasonry(startTiles[cell - ROW])) painter.sprite(scenery.trim, x, y);
      break;
    case Tile.Wall:
      painter.sprite(WALL, x, y);
      break;
    case Tile.Hole:
      painter.sprite(HOLE, x, y);
      break;
    case Tile.Ladder:
      if (startTiles[cell] !== Tile.HiddenLadder) painter.sprite(LADDER, x, y);
      break;
    case Tile.Rope:
      painter.sprite(ROPE, x, y);
      if (startTiles[cell - 1] !== Tile.Rope) painter.sprite(KNOT, x, y);
      if (startTiles[cell + 1] !== Tile.Rope) painter.sprite(KNOT, x + 1 - KNOT[0].length / ART_SIZE, y, true);
      break;
  }
}

/** Draws the level and the gold that lies in it. Only a chapter's own palette has scenery; themes stay plain. */
export function drawTerrain(painter: Painter, world: RunnerWorld): void {
  const scenery = CHAPTERS.find(({ palette }) => palette === painter.palette)?.scenery;
  if (scenery) {
    forEachTile(world.size, (x, y) => drawBackdrop(painter, world.startTiles, scenery, x, y));
    drawHaze(painter, world.size);
  }
  forEachTile(world.size, (x, y) => drawTile(painter, world, scenery, x, y));
  const { Gold } = world.components;
  for (const gold of world.gold) {
    if (Gold.state[gold] === GoldState.Lying) painter.sprite(GOLD, columnOf(Gold.cell[gold]), rowOf(Gold.cell[gold]));
  }
}
