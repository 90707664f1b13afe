/** The shapes that a level's floors make together. */

/**
 * Whether a place has floor. `across` runs from -1 at one side to 1 at the other, `down` from 0 in the top storey to 1 at
 * the ground, and `storey` counts from the top.
 */
export type Outline = (across: number, down: number, storey: number) => boolean;

const { abs } = Math;

export const EVEN_OUTLINES: readonly Outline[] = [
  // A pyramid, two towers, a valley, a diamond, a chequerboard and three towers.
  (across, down) => abs(across) < 0.3 + down * 0.8,
  (across) => abs(across) > 0.3,
  (across, down) => abs(across) > 0.65 - down * 0.8,
  (across, down) => abs(across) < 0.95 - abs(down - 0.4) * 1.2,
  (across, _, storey) => (storey % 2 ? abs(across) > 0.4 : abs(across) < 0.6),
  (across) => abs(across) < 0.25 || abs(across) > 0.6,
];

export const OUTLINES: readonly Outline[] = [
  ...EVEN_OUTLINES,
  // A hillside, a switchback, a slanting rift and a tower beside a hall.
  (across, down) => across < down * 1.8 - 0.3,
  (across, _, storey) => (storey % 2 ? across > -0.5 : across < 0.5),
  (across, down) => abs(across + 0.4 - down) > 0.25,
  (across) => abs(across - 0.3) > 0.22,
];
