import type { Size } from "./scene.ts";

/** In CSS pixels. Any larger, and a small level looks like a mistake. */
export const MAX_TILE_SIZE = 72;

/** The part of a level that is on screen, in device pixels. */
export interface Viewport extends Size {
  readonly tileSize: number;
}

/** Fits a level, in tiles, to a space in CSS pixels. It is cropped rather than given tiles under `minTileSize`. */
export function fitViewport(level: Size, space: Size, pixelRatio: number, minTileSize: number): Viewport {
  const width = Math.max(1, Math.floor(space.width * pixelRatio));
  const height = Math.max(1, Math.floor(space.height * pixelRatio));
  const fitting = Math.min(width / level.width, height / level.height, MAX_TILE_SIZE * pixelRatio);
  const tileSize = Math.max(1, Math.floor(fitting), Math.ceil(minTileSize * pixelRatio));
  return {
    tileSize,
    width: Math.min(width, level.width * tileSize),
    height: Math.min(height, level.height * tileSize),
  };
}

/** Pixels to scroll along one axis to put a tile in the middle, without passing the level's edges. */
export function scrollToCentre(tile: number, levelTiles: number, tileSize: number, visible: number): number {
  const centred = Math.round(tile * tileSize) + Math.round((tileSize - visible) / 2);
  return Math.max(0, Math.min(centred, levelTiles * tileSize - visible));
}
