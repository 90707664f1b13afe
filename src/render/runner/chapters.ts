import type { Palette } from "../scene.ts";
import { CAST_INKS, inks } from "./inks.ts";
import { CITADEL, FURNACE, ICE, MINE, ROPEWALKS, type Scenery, TEMPLE } from "./scenery-art.ts";

const LEVELS_A_CHAPTER = 6;

export interface Chapter {
  readonly name: string;
  readonly scenery: Scenery;
  readonly palette: Palette;
}

/** Colours run from light to dark, except the backdrop's: the ground, its relief, shadow, and two for ornaments. */
type Colours = Record<"backdrop" | "brick" | "trim" | "wall" | "ladder" | "rope", string>;

function chapter(name: string, scenery: Scenery, { backdrop, brick, trim, wall, ladder, rope }: Colours): Chapter {
  const palette = {
    ...CAST_INKS,
    ...inks(" ,;:'", backdrop),
    ...inks("Bbdm", brick),
    ...inks("Tt", trim),
    ...inks("SszZ", wall),
    ...inks("Llj", ladder),
    ...inks("Rr", rope),
  };
  return { name, scenery, palette };
}

export const CHAPTERS: readonly Chapter[] = [
  chapter("The Old Mine", MINE, {
    backdrop: "17111d 1e1625 100b15 2b1e27 5a4030",
    brick: "cf7648 ad5334 853b2b 45201f",
    trim: "f2b27a dd8f58",
    wall: "96a2ba 65708c 464e68 23263a",
    ladder: "eed7a4 bf9a62 7d5c3a",
    rope: "e6cf9f a07e50",
  }),
  chapter("The Ropewalks", ROPEWALKS, {
    backdrop: "0c1715 11201c 07100e 173022 2f5c3a",
    brick: "8a9a58 677a42 4b5c35 222e20",
    trim: "b5e061 6fb23f",
    wall: "93a3ad 62727f 44515e 1f282f",
    ladder: "f0cf9a c08f55 7a5533",
    rope: "f0d9a8 a88250",
  }),
  chapter("The Ice Vaults", ICE, {
    backdrop: "0a1226 0f1a33 060c1b 162849 3a5f94",
    brick: "7db8dd 4f8cc0 3a6aa0 1b3560",
    trim: "f2fbff b9dff5",
    wall: "8487a6 555873 3b3d56 1b1c2e",
    ladder: "f2d6a8 c4955e 7d5a3c",
    rope: "eedcb8 a58a62",
  }),
  chapter("The Sunken Temple", TEMPLE, {
    backdrop: "07191f 0b232a 041116 103239 246b6b",
    brick: "cfae7a ad8859 876543 463226",
    trim: "f0dcae 45b59c",
    wall: "5cbcb0 318783 225f64 0e2f38",
    ladder: "d8f0e4 8fbfb2 4f7f7a",
    rope: "d9e8c0 86a273",
  }),
  chapter("The Furnace", FURNACE, {
    backdrop: "180a0c 220f10 0f0507 331614 8a3413",
    brick: "85625a 614441 473031 c2481a",
    trim: "c49a84 98746a",
    wall: "b4c0d4 7c88a3 545d78 1f2130",
    ladder: "f0c9a0 c98650 80492c",
    rope: "d5d2d8 807a88",
  }),
  chapter("The Sky Citadel", CITADEL, {
    backdrop: "110e2b 18143a 0c0920 221c4d 6f68b0",
    brick: "8f7fd0 6b5aae 50418a 282052",
    trim: "dcd2ff ab9de8",
    wall: "c2c9dc 8a93b0 606886 2c2f4a",
    ladder: "f5dfb4 c9a56e 826444",
    rope: "e8dfd0 9c8f9a",
  }),
];

export const CHAPTER_NAMES: readonly string[] = CHAPTERS.map(({ name }) => name);

/** From 0. A pack of more than 36 levels goes round again. */
export const chapterOf = (levelIndex: number): number =>
  Math.floor(Math.max(0, levelIndex) / LEVELS_A_CHAPTER) % CHAPTERS.length;

export const chapterPalette = (levelIndex: number): Palette => CHAPTERS[chapterOf(levelIndex)].palette;
