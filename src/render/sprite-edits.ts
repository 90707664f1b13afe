import type { Sprite } from "./scene.ts";

/** The ink at a pixel; clear, outside the sprite. */
export const inkAt = (art: Sprite, x: number, y: number): string => art[y]?.[x] ?? ".";

/** Makes a sprite by asking for each pixel's ink. */
export function generate(width: number, height: number, ink: (x: number, y: number) => string): Sprite {
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => ink(x, y)).join(""));
}

export function mapPixels(art: Sprite, change: (ink: string, x: number, y: number) => string): Sprite {
  return generate(art[0].length, art.length, (x, y) => change(art[y][x], x, y));
}

export const recolour = (art: Sprite, swaps: Readonly<Record<string, string>>): Sprite =>
  mapPixels(art, (ink) => swaps[ink] ?? ink);

export const mirror = (art: Sprite): Sprite => art.map((row) => [...row].reverse().join(""));

/** Lays one sprite over another, whose size it keeps. */
export function overlay(under: Sprite, over: Sprite, left = 0, top = 0): Sprite {
  return mapPixels(under, (ink, x, y) => inkAt(over, x - left, y - top).replace(".", ink));
}

/** Inks the clear pixels that touch the shape, without making the sprite larger. */
export function outline(art: Sprite, edgeInk: string): Sprite {
  return mapPixels(art, (ink, x, y) => {
    const around = inkAt(art, x - 1, y) + inkAt(art, x + 1, y) + inkAt(art, x, y - 1) + inkAt(art, x, y + 1);
    return ink === "." && around !== "...." ? edgeInk : ink;
  });
}

/** Adds a clear margin on every side. */
export const pad = (art: Sprite, margin: number): Sprite =>
  generate(art[0].length + 2 * margin, art.length + 2 * margin, (x, y) => inkAt(art, x - margin, y - margin));

/** A well-mixed whole number for a place, to vary the art in the same way every time. */
export function scatter(x: number, y: number): number {
  const mixed = Math.imul(Math.imul(x + 1, 0x9e3779b1) ^ Math.imul(y + 1, 0x85ebca6b), 0xc2b2ae35);
  return Math.imul(mixed ^ (mixed >>> 15), 0x27d4eb2f) >>> 12;
}
