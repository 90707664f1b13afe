import { ART_SIZE, type Sprite } from "../scene.ts";
import { mapPixels, recolour } from "../sprite-edits.ts";
import { GUARD } from "./guard-art.ts";
import { RUNNER } from "./runner-art.ts";
import { BRICKS, GOLD, LADDER, ROPE, WALL } from "./tile-art.ts";

/** A brick with an arrow cut through it, pointing the way that one falls. */
const falseBrick = mapPixels(BRICKS[0], (ink, x, y) => {
  const fromMiddle = Math.abs(x - (ART_SIZE - 1) / 2);
  const inside = (margin: number): boolean =>
    (y >= 2 - margin && y < 8 && fromMiddle < 2 + margin) ||
    (y >= 8 - margin && fromMiddle < Math.min(5, 13 - y) + margin);
  if (inside(0)) return "w";
  return inside(1) ? "K" : ink;
});

/** A ladder in dashes. */
const hiddenLadder = mapPixels(recolour(LADDER, { L: "h", l: "h", j: "h", k: "." }), (ink, x, y) => {
  const isGap = y % 8 === 5 || y % 8 === 6 || x === 7 || x === 8;
  return isGap ? "." : ink;
});

/** Each level character as an editor or a legend shows it: unlike in play, nothing is hidden or disguised. */
export const legendSprites: Readonly<Record<string, Sprite>> = {
  "#": BRICKS[0],
  "@": WALL,
  H: LADDER,
  "-": ROPE,
  S: hiddenLadder,
  $: GOLD,
  X: falseBrick,
  "&": RUNNER.stand[0],
  "0": GUARD.stand[0],
};
