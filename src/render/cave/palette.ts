import type { Palette } from "../scene.ts";
import { LCD_SHADES } from "../theme.ts";

const COMMON: Palette = {
  k: "#140c14",
  w: "#ffffff",
  // The outline of a rock face.
  9: "#0d0a0e",
  // Gold, light to dark.
  y: "#fff3a0",
  g: "#ffcd2e",
  G: "#e0901a",
  o: "#94500f",
  // Dynamite and fire.
  d: "#ff7a66",
  D: "#dc2f36",
  e: "#8c1830",
  f: "#ff9a2e",
  // The miner: helmet, lamp, skin, beard, shirt, overalls and boots.
  h: "#f2f0e6",
  H: "#aeb4bf",
  L: "#fff2b8",
  s: "#ffc79c",
  S: "#e58d6e",
  r: "#b8552a",
  t: "#f0823c",
  b: "#34c4c0",
  B: "#1c8494",
  n: "#7a4a2c",
  N: "#4a2a1c",
  // Smoke.
  m: "#d8d4dc",
  M: "#8a8496",
};

/** The ground, the rock's seven shades, the far wall's two, and two for what grows there. */
const CAVE_INKS = " 012345678cC";

const CAVES = [
  "0e0909 1c100e 2e1b16 45291e 5f3b27 7d5133 a06f44 d6a468 150e0d 1b1210 9fdc6c 4a8f48",
  "06090f 0c121e 172234 23354c 324b66 456684 6289a6 a5cbdc 0a1019 0e1622 7ff0e8 2a94a8",
  "060b09 0d1612 19281f 273b2c 385239 4f6c46 708d58 b0c67e 0a120e 0e1813 ffa8d0 b8508c",
  "0b0710 170e20 281837 3c2450 53336a 6e4886 9268a6 d0a4d4 110b18 170f20 8cd8ff 4478d0",
];

/** Sandstone, slate, moss and amethyst. */
export const CAVE_PALETTES: readonly Palette[] = CAVES.map((colours) => ({
  ...COMMON,
  ...Object.fromEntries(colours.split(" ").map((colour, index) => [CAVE_INKS[index], `#${colour}`])),
}));

/** Gives each group of inks the colour at the same index. */
const paint = (groups: readonly string[], colours: readonly string[]): Palette =>
  Object.fromEntries(groups.flatMap((inks, index) => [...inks].map((ink) => [ink, colours[index]])));

export const LCD_INKS = paint([" 78wyghLsm", "3456GdcCSHtf", "12oDbrM", "09keBnN"], LCD_SHADES);

/** Flat rock with a bright face, on black. */
export const CONTRAST_INKS = paint([" 78cC", "012", "345", "69"], ["#000000", "#3c4a66", "#566a90", "#e8f0ff"]);
