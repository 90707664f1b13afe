import type { Palette } from "../scene.ts";

/** Light, middle and dark inks, by the colour of a gem, key or lock. */
export const COLOURS = ["Rrs", "Ggh", "Bbc", "Yyx"] as const;

const INKS: Palette = {
  " ": "#0d0c16",
  k: "#17131f",
  H: "#fffaf0",
  // Floor
  F: "#6a6f86",
  f: "#565a6f",
  e: "#464a5d",
  d: "#2b2c3c",
  // Barrel and box
  O: "#e3a35b",
  o: "#b8703a",
  n: "#74401f",
  T: "#f0dcaa",
  t: "#c9a96e",
  m: "#8a6b3f",
  // Iron and marble
  I: "#d3d9e6",
  i: "#98a1b8",
  j: "#353a4e",
  // Water
  z: "#a5e6ee",
  A: "#2b8aa6",
  a: "#186382",
  q: "#10405e",
  // Red, green, blue and yellow
  R: "#ff9d8c",
  r: "#e8443f",
  s: "#962233",
  G: "#b5f7a6",
  g: "#3fc463",
  h: "#1c7548",
  B: "#a8dcff",
  b: "#4499ff",
  c: "#2654b8",
  Y: "#fff3a6",
  y: "#ffc933",
  x: "#c27c14",
  // Skin
  P: "#ffd2a8",
  p: "#de9a72",
};

/** The walls change as the pits go deeper. From the lit edge of the top down to the mortar of the face: `WwvuU`. */
const STONES = [
  ["#d9bd96", "#b0916f", "#957659", "#6e5040", "#46302c"],
  ["#b3cba6", "#84a283", "#6b886f", "#46604f", "#2a3b37"],
  ["#dfa996", "#b47b6e", "#98625c", "#6d4147", "#432733"],
  ["#c3b4e3", "#9585bd", "#7c6da5", "#544779", "#322a4e"],
  ["#b9d3d6", "#86a6b0", "#6c8b99", "#476172", "#29394a"],
  ["#e6d592", "#bba765", "#9c8a52", "#70603c", "#453a28"],
];
const LEVELS_A_STONE = 5;

const PALETTES = STONES.map(([W, w, v, u, U]): Palette => ({ ...INKS, W, w, v, u, U }));

export const pitsPalette = (levelIndex: number): Palette =>
  PALETTES[Math.floor(levelIndex / LEVELS_A_STONE) % PALETTES.length];
