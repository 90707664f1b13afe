import { expect, test } from "vitest";
import { LCD_SHADES, paletteFor, THEMES } from "../../src/render/theme.ts";

const base = { " ": "#101020", ",": "#181828", r: "#a04030", w: "#ffffff" };
const scene = { palette: () => ({ ...base }) };

test.each(THEMES)("asking twice for the %s theme gives the same object", (theme) => {
  expect(paletteFor(scene, 3, theme)).toBe(paletteFor(scene, 3, theme));
});

test("the colour theme is the scene's own palette", () => {
  expect(paletteFor({ palette: () => base }, 0, "colour")).toBe(base);
});

test("on the LCD the ground and faint scenery are bare glass, and brighter inks are darker", () => {
  const [glass, , half, lit] = LCD_SHADES;
  expect(paletteFor(scene, 0, "lcd")).toEqual({ " ": glass, ",": glass, r: half, w: lit });
});

test("high contrast is vivid on black", () => {
  expect(paletteFor(scene, 0, "contrast")).toEqual({ " ": "#000000", ",": "#000000", r: "#d83723", w: "#ffffff" });
});

test("a scene's own inks for a theme win, in that theme alone", () => {
  const tuned = { ...scene, themeInks: { lcd: { r: "#123456" } } };
  expect(paletteFor(tuned, 0, "lcd")).toEqual({ ...paletteFor(scene, 0, "lcd"), r: "#123456" });
  expect(paletteFor(tuned, 0, "contrast")).toEqual(paletteFor(scene, 0, "contrast"));
});
