import { type CaveWorld, cellAt, RockMotion, Tile, tileAt } from "../../components/cave.ts";
import type { Point } from "../../engine/game.ts";
import { ART_SIZE, type Frame, type Painter, type Sprite } from "../scene.ts";
import { scatter } from "../sprite-edits.ts";
import { BACK_WALL, openBit, quarterAt, rockSprite } from "./rock.ts";
import { CRACKS, DYNAMITE, FLOOR_GROWTH, GLINT, NUGGETS, STALACTITES } from "./sprites.ts";

/** Each kind of growth stands on one in this many floor cells. */
const GROWTH_SPACING = 9;
const SHAKES_PER_SECOND = 30;
const GLINT_FRAMES_PER_SECOND = 12;
/** Frames from one glint of a nugget to its next. */
const GLINT_PERIOD = 37;

/** What the rock in a cell is doing. The edge counts as still rock, and anything else as undefined. */
function motionAt(world: CaveWorld, x: number, y: number): number | undefined {
  const tile = tileAt(world, x, y);
  if (tile === Tile.Edge) return RockMotion.Still;
  return tile === Tile.Rock ? world.components.Rock.motion[cellAt(world, x, y)] : undefined;
}

/** A rock joins the neighbours that are doing what it does, so a loose stack breaks away as one pillar. */
function rockAt(world: CaveWorld, x: number, y: number): Sprite {
  const motion = motionAt(world, x, y);
  let open = 0;
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) if (motionAt(world, x + dx, y + dy) !== motion) open |= openBit(dx, dy);
  }
  return rockSprite(open, quarterAt(x, world.components.Rock.startRow[cellAt(world, x, y)]));
}

interface Piece extends Point {
  readonly art: Sprite;
  readonly mirrored?: boolean;
}

function sceneryAt(world: CaveWorld, x: number, y: number): Piece[] {
  const choice = scatter(x, y);
  const mirrored = choice % 5 < 2;
  if (y === 0) return choice % 4 < 3 ? [{ art: STALACTITES[choice & 1], x, y, mirrored }] : [];
  const isOldFloor =
    motionAt(world, x, y + 1) === RockMotion.Still && world.components.Rock.startRow[cellAt(world, x, y + 1)] === y + 1;
  const growth = FLOOR_GROWTH[choice % GROWTH_SPACING];
  return isOldFloor && growth ? [{ art: growth, x, y: y + 1 / ART_SIZE, mirrored }] : [];
}

function piecesAt(world: CaveWorld, x: number, y: number): Piece[] {
  const wall = { art: BACK_WALL[quarterAt(x, y)], x, y };
  if (motionAt(world, x, y) === RockMotion.Still) {
    const rock = { art: rockAt(world, x, y), x, y };
    return rock.art.some((row) => row.includes(".")) ? [wall, rock] : [rock];
  }
  if (tileAt(world, x, y) === Tile.Gold) return [wall, { art: NUGGETS[scatter(x, y) & 1], x, y }];
  if (tileAt(world, x, y) === Tile.Dynamite) return [wall, { art: DYNAMITE, x, y }];
  return [wall, ...sceneryAt(world, x, y)];
}

/** A scrolling view draws the settled cave in every frame, so its pieces are chosen only when it changes. */
const chosen = new WeakMap<CaveWorld, { stamp: number; pieces: Piece[] }>();

/** Everything but the miner and loose rocks. */
export function drawSettled(painter: Painter, world: CaveWorld): void {
  const stamp = settledStamp(world);
  let known = chosen.get(world);
  if (known?.stamp !== stamp) {
    const { width, height } = world;
    const cells = Array.from({ length: width * height }, (_, cell) =>
      piecesAt(world, cell % width, Math.floor(cell / width)),
    );
    known = { stamp, pieces: cells.flat() };
    chosen.set(world, known);
  }
  for (const { art, x, y, mirrored } of known.pieces) painter.sprite(art, x, y, mirrored);
}

/** A hash of what `drawSettled` shows. A loose rock counts as an empty cell, so a fall redraws only at its ends. */
export function settledStamp({ components: { Terrain, Rock } }: CaveWorld): number {
  let stamp = 0;
  for (let cell = 0; cell < Terrain.tile.length; cell++) {
    const tile = Rock.motion[cell] === RockMotion.Still ? Terrain.tile[cell] : Tile.Empty;
    stamp = Math.imul(stamp ^ (tile === Tile.Rock ? Tile.Edge + Rock.startRow[cell] : tile), 0x01000193) + 1;
  }
  return stamp;
}

export function drawLooseRocks(painter: Painter, { world, blend, seconds, secondsSinceEnd }: Frame<CaveWorld>): void {
  const { motion } = world.components.Rock;
  const isAnimated = seconds > 0 && secondsSinceEnd === 0;
  const shake = isAnimated ? (Math.floor(seconds * SHAKES_PER_SECOND) % 2 === 0 ? 1 : -1) / ART_SIZE : 0;
  for (let cell = 0; cell < motion.length; cell++) {
    if (motion[cell] === RockMotion.Still) continue;
    const x = cell % world.width;
    const y = Math.floor(cell / world.width);
    if (motion[cell] === RockMotion.Falling) {
      painter.sprite(rockAt(world, x, y), x, y - 1 + blend);
    } else {
      painter.sprite(rockAt(world, x, y), x + shake, y);
      painter.sprite(CRACKS, x + shake, y, y % 2 === 0);
    }
  }
}

export function drawGlints(painter: Painter, { world, seconds }: Frame<CaveWorld>): void {
  if (seconds === 0) return;
  const { tile } = world.components.Terrain;
  const now = Math.floor(seconds * GLINT_FRAMES_PER_SECOND);
  for (let cell = tile.indexOf(Tile.Gold); cell >= 0; cell = tile.indexOf(Tile.Gold, cell + 1)) {
    const x = cell % world.width;
    const y = Math.floor(cell / world.width);
    const phase = (now + scatter(x, y)) % GLINT_PERIOD;
    if (phase < GLINT.length) painter.sprite(GLINT[phase], x, y);
  }
}
