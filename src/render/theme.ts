import { type Rgb, toRgb } from "./bitmap.ts";
import type { Palette, Scene } from "./scene.ts";

export const THEMES = ["colour", "lcd", "contrast"] as const;
export type Theme = (typeof THEMES)[number];

/** A calculator's display, from bare glass to a fully lit dot. */
export const LCD_SHADES = ["#c3d1a4", "#9aab80", "#5f7052", "#1c261c"] as const;

/** Inks this near the ground in brightness are scenery, which the plainer themes leave out. */
const FAINT = 0.09;

const brightness = ([red, green, blue]: Rgb): number => (0.3 * red + 0.59 * green + 0.11 * blue) / 255;

const toHex = (channels: readonly number[]): string =>
  `#${channels.map((channel) => Math.round(channel).toString(16).padStart(2, "0")).join("")}`;

/** The more an ink stands out from the ground, the darker its dots. */
function lcdInk(ink: Rgb, ground: Rgb): string {
  const standsOut = Math.abs(brightness(ink) - brightness(ground));
  return LCD_SHADES[[FAINT, 0.28, 0.5].filter((step) => standsOut > step).length];
}

/** Keeps the hue, and raises both saturation and brightness. */
function contrastInk(ink: Rgb, ground: Rgb): string {
  if (brightness(ink) - brightness(ground) <= FAINT) return "#000000";
  const strongest = Math.max(...ink, 1);
  const peak = Math.min(255, strongest * 1.35);
  return toHex(ink.map((channel) => peak * (channel / strongest) ** 1.5));
}

function derive(base: Palette, theme: Exclude<Theme, "colour">): Palette {
  const convert = theme === "lcd" ? lcdInk : contrastInk;
  const ground = toRgb(base[" "]);
  return Object.fromEntries(Object.entries(base).map(([ink, colour]) => [ink, convert(toRgb(colour), ground)]));
}

type Inks = Pick<Scene, "palette" | "themeInks">;

const palettes = new WeakMap<Inks, Map<string, Palette>>();

/** The same arguments give the same object, so that caches can compare palettes by identity. */
export function paletteFor(scene: Inks, levelIndex: number, theme: Theme): Palette {
  const known = palettes.get(scene) ?? new Map<string, Palette>();
  palettes.set(scene, known);
  const key = `${theme} ${levelIndex}`;
  let palette = known.get(key);
  if (!palette) {
    const base = scene.palette(levelIndex);
    palette = theme === "colour" ? base : { ...derive(base, theme), ...scene.themeInks?.[theme] };
    known.set(key, palette);
  }
  return palette;
}
