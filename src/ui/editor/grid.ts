/** Maps as rows of characters, and the shapes that can be drawn on them. Nothing is changed in place. */
import type { Point } from "../../engine/game.ts";
import { clamp } from "../../render/area.ts";
import type { Size } from "../../render/scene.ts";

export type Rows = readonly string[];

/** Where each tile goes when a map is shifted or resized. */
export type Movement = (tile: Point) => Point;

export const sizeOfRows = (rows: Rows): Size => ({ width: rows[0].length, height: rows.length });

export const isWithin = ({ width, height }: Size, { x, y }: Point): boolean =>
  x >= 0 && y >= 0 && x < width && y < height;

export const nearestWithin = ({ width, height }: Size, { x, y }: Point): Point => ({
  x: clamp(x, 0, width - 1),
  y: clamp(y, 0, height - 1),
});

export const isSameTile = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;

export const filledRows = ({ width, height }: Size, symbol: string): Rows => Array(height).fill(symbol.repeat(width));

export function tilesOf({ width, height }: Size): Point[] {
  return Array.from({ length: width * height }, (_, index) => ({ x: index % width, y: Math.floor(index / width) }));
}

/** Tiles that are off the map are passed over. */
export function setTiles(rows: Rows, tiles: readonly Point[], symbol: string): Rows {
  const cells = rows.map((row) => [...row]);
  for (const { x, y } of tiles) if (cells[y]?.[x]) cells[y][x] = symbol;
  return cells.map((row) => row.join(""));
}

export const replaceSymbol = (rows: Rows, from: string, to: string): Rows =>
  rows.map((row) => row.replaceAll(from, to));

/** A map of `size` with every tile moved, and `blank` where none arrives. */
export function moveRows(rows: Rows, size: Size, move: Movement, blank: string): Rows {
  const cells = filledRows(size, blank).map((row) => [...row]);
  for (const from of tilesOf(sizeOfRows(rows))) {
    const to = move(from);
    if (isWithin(size, to)) cells[to.y][to.x] = rows[from.y][from.x];
  }
  return cells.map((row) => row.join(""));
}

/** What leaves one side comes back at the other. */
export const wrapping =
  ({ width, height }: Size, step: Point): Movement =>
  ({ x, y }) => ({ x: (x + step.x + width) % width, y: (y + step.y + height) % height });

export function lineBetween(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  return Array.from({ length: steps + 1 }, (_, step) => {
    const along = (start: number, end: number): number => start + Math.round(((end - start) * step) / (steps || 1));
    return { x: along(from.x, to.x), y: along(from.y, to.y) };
  });
}

export function blockBetween(from: Point, to: Point): Point[] {
  const size = { width: Math.abs(to.x - from.x) + 1, height: Math.abs(to.y - from.y) + 1 };
  return tilesOf(size).map(({ x, y }) => ({ x: x + Math.min(from.x, to.x), y: y + Math.min(from.y, to.y) }));
}

export const frameBetween = (from: Point, to: Point): Point[] =>
  blockBetween(from, to).filter(({ x, y }) => x === from.x || x === to.x || y === from.y || y === to.y);
