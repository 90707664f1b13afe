import type { Sprite } from "../scene.ts";

/** Swaps each ink in `from` for the one at the same place in `to`. */
export function recolour(art: Sprite, from: string, to: string): Sprite {
  return art.map((row) => Array.from(row, (ink) => to[from.indexOf(ink)] ?? ink).join(""));
}

/** Makes a sprite from a function of each pixel. */
export function plot(width: number, height: number, inkAt: (x: number, y: number) => string): Sprite {
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => inkAt(x, y)).join(""));
}

/** One sprite over another, with its corner at a pixel. */
export function overlay(under: Sprite, over: Sprite, left = 0, top = 0): Sprite {
  return plot(under[0].length, under.length, (x, y) => {
    const ink = over[y - top]?.[x - left] ?? ".";
    return ink === "." ? under[y][x] : ink;
  });
}

/** A quarter turn clockwise, of a square sprite. */
export const turned = (art: Sprite): Sprite => plot(art.length, art.length, (x, y) => art[art.length - 1 - x][y]);

export const doubled = (art: Sprite): Sprite => plot(art[0].length * 2, art.length * 2, (x, y) => art[y >> 1][x >> 1]);
