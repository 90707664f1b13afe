import type { Sprite } from "../scene.ts";
import { generate, mapPixels } from "../sprite-edits.ts";

/** Swaps each ink in `from` for the one at the same place in `to`. */
export function recolour(art: Sprite, from: string, to: string): Sprite {
  return mapPixels(art, (ink) => to[from.indexOf(ink)] ?? ink);
}

/** A quarter turn clockwise, of a square sprite. */
export const turned = (art: Sprite): Sprite => generate(art.length, art.length, (x, y) => art[art.length - 1 - x][y]);

export const doubled = (art: Sprite): Sprite =>
  generate(art[0].length * 2, art.length * 2, (x, y) => art[y >> 1][x >> 1]);
