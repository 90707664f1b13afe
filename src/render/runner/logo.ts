import { ART_SIZE, frames, type Sprite } from "../scene.ts";
import { generate, inkAt, mapPixels, outline, overlay, pad } from "../sprite-edits.ts";
import { GUARD } from "./guard-art.ts";
import { RUNNER } from "./runner-art.ts";
import { BRICKS, GLINT, GOLD } from "./tile-art.ts";

const WIDTH = 176;
const HEIGHT = 56;

const LETTER_ORDER = "GOLDRUNE";
const LETTERS = frames(`
  ..########. ..#######.. ####....... #########.. #########.. ####...#### ####...#### ###########
  .########## .#########. ####....... ##########. ##########. ####...#### #####..#### ###########
  ####....### ####...#### ####....... ####..##### ####...#### ####...#### ######.#### ####.......
  ####....... ####...#### ####....... ####...#### ####...#### ####...#### ########### ####.......
  ####.###### ####...#### ####....... ####...#### ##########. ####...#### ########### #########..
  ####.###### ####...#### ####....... ####...#### #########.. ####...#### ####.###### #########..
  ####...#### ####...#### ####....... ####...#### ####.#####. ####...#### ####..##### ####.......
  ####...#### ####...#### ####....... ####..##### ####..##### ####...#### ####...#### ####.......
  .########## .#########. ########### ##########. ####...#### .#########. ####...#### ###########
  ..########. ..#######.. ########### #########.. ####...#### ..#######.. ####...#### ###########
`);

/** Doubles a shape, and fills in the steps of its curves. */
function doubled(shape: Sprite): Sprite {
  return generate(shape[0].length * 2, shape.length * 2, (x, y) => {
    const near = (across: number, down: number): string => inkAt(shape, (x >> 1) + across, (y >> 1) + down);
    const beside = near(x % 2 ? 1 : -1, 0);
    return beside === near(0, y % 2 ? 1 : -1) ? beside : near(0, 0);
  });
}

/** A word in raised letters. `face` gives the ink for each row, and `side` is the ink of their thickness. */
function word(text: string, face: string, side: string): Sprite {
  const letters = [...text].map((letter) => LETTERS[LETTER_ORDER.indexOf(letter)]);
  const shape = pad(doubled(letters[0].map((_, row) => letters.map((letter) => letter[row]).join("."))), 4);
  const isSolid = (x: number, y: number): boolean => inkAt(shape, x, y) !== ".";
  const raised = mapPixels(shape, (_, x, y) => {
    if (!isSolid(x, y)) return isSolid(x, y - 1) || isSolid(x, y - 2) || isSolid(x, y - 3) ? side : ".";
    return isSolid(x, y - 1) ? face[y - 4] : "*";
  });
  return outline(raised, "K");
}

const ledge = generate(2 * ART_SIZE, ART_SIZE / 2, (x, y) => BRICKS[0][y][x % ART_SIZE]);

const PARTS: readonly (readonly [Sprite, number, number])[] = [
  [word("GOLD", "GGGGGGGgGgggggggogoo", "d"), 37, -2],
  [word("RUNNER", "wwwwwwwHwHHHHHHhHhhh", "P"), 13, 24],
  [ledge, 4, 18],
  [ledge, 140, 18],
  [GUARD.run[0], 12, 2],
  [RUNNER.run[0], 140, 2],
  [GOLD, 156, 2],
  [GLINT[2], 41, 0],
];

/** The game's name, for the title screen. */
export const LOGO: Sprite = PARTS.reduce(
  (logo, [part, left, top]) => overlay(logo, part, left, top),
  generate(WIDTH, HEIGHT, () => "."),
);
