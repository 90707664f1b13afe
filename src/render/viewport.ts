import type { Size } from "./scene.ts";

/** In CSS pixels. Any larger, and the art falls apart into blocks. */
export const MAX_TILE_SIZE = 96;
/** How far past their least size tiles grow to fill the room. Any more would hide too much of a long, low level. */
const MAX_GROWTH = 4 / 3;

/** How a level fits a room, in device pixels. Its size is the part of the room that the level fills in play. */
export interface Viewport extends Size {
  readonly room: Size;
  readonly tileSize: number;
  /** Less than `tileSize` if the level scrolls. */
  readonly wholeTileSize: number;
  readonly maxTileSize: number;
}

/** Fits a level, in tiles, to a space in CSS pixels. It is cropped rather than given tiles under `minTileSize`. */
export function fitViewport(level: Size, space: Size, pixelRatio: number, minTileSize: number): Viewport {
  const whole = (pixels: number): number => Math.max(1, Math.floor(pixels));
  const room = { width: whole(space.width * pixelRatio), height: whole(space.height * pixelRatio) };
  const fits = [room.width / level.width, room.height / level.height];
  const maxTileSize = whole(MAX_TILE_SIZE * pixelRatio);
  const wholeTileSize = whole(Math.min(...fits, maxTileSize));
  const least = Math.ceil(minTileSize * pixelRatio);
  const filling = whole(Math.min(Math.max(...fits), least * MAX_GROWTH));
  const tileSize = wholeTileSize >= least ? wholeTileSize : Math.max(least, filling);
  return {
    room,
    tileSize,
    wholeTileSize,
    maxTileSize,
    width: Math.min(room.width, level.width * tileSize),
    height: Math.min(room.height, level.height * tileSize),
  };
}
