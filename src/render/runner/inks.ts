import type { Palette } from "../scene.ts";
import { LCD_SHADES } from "../theme.ts";

/** Pairs a string of inks with their colours, written without `#`. */
export function inks(names: string, colours: string): Palette {
  return Object.fromEntries(colours.split(" ").map((colour, index) => [names[index], `#${colour}`]));
}

/** The inks that no chapter changes, so that friend, foe and gold always look the same. */
export const CAST_INKS: Palette = {
  // Outlines (common, and the runner's), eyes, visor, highlight, steel.
  ...inks("kKeE*x", "0b0812 0b0812 1a1024 2a0a18 ffffff d5dfec"),
  // Numerals, then gold from light to dark.
  ...inks("NGgoO", "fff3a0 fff3a0 ffcb2e d9860f 4d2a08"),
  // The runner's helmet, face, shirt, trousers and leather.
  ...inks("HhfwWpPu", "c4f6ff 2fc4f2 ffcfa0 ffffff b4c6e0 4a8cff 3563d0 c98a4e"),
  // A guard's armour, horns and eyes.
  ...inks("Aaniv", "ff8f85 f5333f b01c3a f3e3cd fff7c2"),
  // The armour of a guard with gold.
  ...inks("Qqy", "f5b0ff cf52f5 9230c0"),
};

const all = (names: string, colour: string): Palette => Object.fromEntries([...names].map((name) => [name, colour]));
const [glass, faint, half, lit] = LCD_SHADES;

/** The runner is pale within a dark line and guards are solid, as there is no hue to tell them apart. */
export const LCD_INKS: Palette = {
  ...all(" ,;:'kEvfw*G", glass),
  ...all("bSWg", faint),
  ...all("BdszLljroHhux", half),
  ...all("mZROtTNKepPAanQqyi", lit),
};

export const CONTRAST_INKS: Palette = {
  ...all(" ,;:'kKeEmZO", "#000000"),
  ...inks("BbdtT", "e8791e c85a00 c85a00 ffb066 ffb066"),
  ...inks("Ssz", "c4ccdc 8792ab 8792ab"),
  ...inks("LljRr", "4dff6a 4dff6a 4dff6a ffffff ffffff"),
  ...inks("Ggo", "ffffb0 ffee00 e0b400"),
  ...inks("HhfwWpPu", "00eaff 00eaff ffffff ffffff ffffff 00eaff 00eaff ffffff"),
  ...inks("Aaniv", "ff3b4e ff3b4e ff3b4e ffffff ffffff"),
  ...inks("Qqy", "ff55ff ff55ff ff55ff"),
};
