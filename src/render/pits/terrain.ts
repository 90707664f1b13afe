import { columnOf, Item, isFixed, isGemOn, type PitsWorld, rowOf, SwitchState, Tile } from "../../components/pits.ts";
import { ART_SIZE, type Painter } from "../scene.ts";
import { BANK, CLIFF, FLOOR, GROUND_SPRITES, MOVING_GROUND, SWITCH_DOWN, WORN_FLOOR } from "./ground-art.ts";
import { FACE_TOP, PILLAR, PLAQUE, WALL_FACE, WALL_TOP } from "./object-art.ts";

export const PIXEL = 1 / ART_SIZE;

/** Frames a second. */
const RIPPLE_RATE = 2.5;
const BELT_RATE = 12;
const SHADOW_OPACITY = 0.35;
const SEE_THROUGH_OPACITY = 0.45;

const isWall = (object: number): boolean => object === Tile.Wall || object === Tile.Sign;

export function faded(painter: Painter, opacity: number, draw: () => void): void {
  const before = painter.opacity;
  painter.opacity *= opacity;
  draw();
  painter.opacity = before;
}

/** Under the yellow gem, whatever covers more than plain floor is see-through. */
export function coverOpacity(world: PitsWorld, cell: number): number {
  const ground = world.components.Grid.ground[cell];
  const hidesSomething = ground !== Tile.Floor && ground !== Tile.Nothing;
  return hidesSomething && isGemOn(world, Item.YellowGem) ? SEE_THROUGH_OPACITY : 1;
}

function drawGround(painter: Painter, world: PitsWorld, cell: number, seconds: number): void {
  const { Grid, Switches } = world.components;
  const [x, y] = [columnOf(world, cell), rowOf(world, cell)];
  const [ground, above] = [Grid.ground[cell], Grid.ground[cell - world.stride]];
  const moving = MOVING_GROUND[ground];
  if (ground === Tile.Nothing) {
    if (above !== Tile.Nothing && !isWall(Grid.object[cell - world.stride])) painter.sprite(CLIFF, x, y);
  } else if (moving) {
    painter.sprite(
      moving[Math.floor(seconds * (ground === Tile.Water ? RIPPLE_RATE : BELT_RATE)) % moving.length],
      x,
      y,
    );
    if (ground === Tile.Water && above !== Tile.Water && above !== Tile.SunkBox) painter.sprite(BANK, x, y);
  } else if (ground === Tile.Floor) {
    painter.sprite((x * 7 + y * y * 3) % 5 === 0 ? WORN_FLOOR : FLOOR, x, y);
  } else {
    painter.sprite(Switches.state[cell] === SwitchState.Up ? GROUND_SPRITES[ground] : SWITCH_DOWN, x, y);
  }
}

/** The light comes from the top left. */
function drawShadows(painter: Painter, world: PitsWorld, cell: number): void {
  const { object } = world.components.Grid;
  const [x, y] = [columnOf(world, cell), rowOf(world, cell)];
  const depth = isWall(object[cell - world.stride]) ? 3 * PIXEL : 0;
  faded(painter, SHADOW_OPACITY, () => {
    if (depth > 0) painter.fill(" ", x, y, 1, depth);
    if (isWall(object[cell - 1])) painter.fill(" ", x, y + depth, 2 * PIXEL, 1 - depth);
  });
}

/** A wall shares its top with the walls beside it, and has edges only where they stop. */
function drawWall(painter: Painter, world: PitsWorld, cell: number): void {
  const { object } = world.components.Grid;
  const [x, y] = [columnOf(world, cell), rowOf(world, cell)];
  const joins = (across: number, down: number): boolean => isWall(object[cell + across + down * world.stride]);
  const line = (ink: string, left: number, top: number, width: number, height: number): void =>
    painter.fill(ink, x + left * PIXEL, y + top * PIXEL, width * PIXEL, height * PIXEL);
  const topHeight = joins(0, 1) ? ART_SIZE : FACE_TOP;
  painter.sprite(WALL_TOP, x, y);
  if (!joins(0, 1)) painter.sprite(WALL_FACE, x, y + FACE_TOP * PIXEL);
  if (!joins(0, -1)) line("W", 0, 1, ART_SIZE, 1);
  for (const [side, outer, inner, ink] of [
    [-1, 0, 1, "W"],
    [1, 15, 14, "v"],
  ] as const) {
    const isBesideFace = joins(side, 0) && joins(0, 1) && !joins(side, 1);
    if (joins(side, 0) && !isBesideFace) continue;
    const top = isBesideFace ? FACE_TOP : 0;
    line(ink, inner, top, 1, topHeight - top);
    line("k", outer, top + Number(isBesideFace), 1, ART_SIZE - top - Number(isBesideFace));
  }
  if (!joins(0, -1)) line("k", 0, 0, ART_SIZE, 1);
  if (object[cell] === Tile.Sign) painter.sprite(PLAQUE, x, y);
}

/** Everything on a cell that cannot be pushed or walk away. It covers the whole square. */
export function drawTerrain(painter: Painter, world: PitsWorld, cell: number, seconds: number): void {
  const object = world.components.Grid.object[cell];
  const [x, y] = [columnOf(world, cell), rowOf(world, cell)];
  if (world.components.Grid.ground[cell] === Tile.Nothing) painter.fill(" ", x, y, 1, 1);
  drawGround(painter, world, cell, seconds);
  drawShadows(painter, world, cell);
  if (!isFixed(object)) return;
  faded(painter, coverOpacity(world, cell), () =>
    isWall(object) ? drawWall(painter, world, cell) : painter.sprite(PILLAR, x, y),
  );
}
