import { Item, Tile } from "../../components/pits.ts";
import { Action } from "../../engine/game.ts";
import { ART_SIZE, type Sprite, sprite } from "../scene.ts";
import { generate, overlay } from "../sprite-edits.ts";
import { doubled } from "./compose.ts";
import { ITEM_SPRITES } from "./ground-art.ts";
import { legendSprites } from "./legend.ts";
import { BARREL, OBJECT_SPRITES, WALL_FACE } from "./object-art.ts";
import { CHEERING, GHOST_POSES, SOLID_POSES } from "./player-art.ts";

const WIDTH = 112;
const HEIGHT = 64;

type Placed = readonly [art: Sprite, left: number, top: number];

const QUESTION = sprite("..HHHH.. .HHiiHH. .Hi..HH. ....HHi. ...HHi.. ...HH... ...ii... ...HH... ...ii...");

const staged = (backdrop: Sprite, ...cast: Placed[]): Sprite =>
  cast.reduce((picture, [art, left, top]) => overlay(picture, art, left, top), backdrop);

/** Picks from a ramp of inks, with a chequered seam between each band and the next. */
function shade(ramp: string, depth: number, x: number, y: number): string {
  return ramp[Math.max(0, Math.min(ramp.length - 1, Math.floor(depth + ((x + y) % 2) * 0.3)))];
}

/** A pool of light in the dark. */
const glow = (ramp: string): Sprite =>
  generate(WIDTH, HEIGHT, (x, y) => shade(ramp, Math.hypot((x - WIDTH / 2) / 1.3, y - HEIGHT / 2) / 9 - 0.8, x, y));

/** Hills under a sky, with a sun at some height, and perhaps the mouth of the pit. */
function outdoors(sky: string, sunY: number, pitX: number): Sprite {
  return generate(WIDTH, HEIGHT, (x, y) => {
    const fromPit = Math.hypot((x - pitX) / 2.6, y - 54);
    if (fromPit < 7) return fromPit > 6 ? "n" : Math.hypot((x - pitX) / 2.6, y - 57) > 6.5 ? "U" : " ";
    if (y > 43 + Math.sin(x / 19) * 2)
      return (x * x * 3 + y * y * 5) % 53 === 0 ? "G" : shade("ggh", (y - 43) / 8, x, y);
    if (y > 34 + Math.sin(x / 11 + 2) * 4 + Math.sin(x / 5)) return "q";
    return Math.hypot(x - 88, y - sunY) < 7.5 ? "Y" : shade(sky, y / 8, x, y);
  });
}

/** A back wall over rows of ground, given in legend characters. */
function room(...rows: string[]): Sprite {
  return generate(WIDTH, HEIGHT, (x, y) => {
    if (y < ART_SIZE)
      return y === ART_SIZE - 1 ? "k" : WALL_FACE[1 + (y % 3)][(x + (Math.floor(y / 3) % 2) * 4) % ART_SIZE];
    return legendSprites.ground[rows[(y >> 4) - 1][x >> 4]][y % ART_SIZE][x % ART_SIZE];
  });
}

const { [Tile.BlueBarrel]: BLUE_BARREL, [Tile.Pillar]: PILLAR, [Tile.Box]: BOX } = OBJECT_SPRITES;

const portrait = (art: Sprite, ramp = "Ffejdk "): Sprite =>
  staged(glow(ramp), [doubled(art), WIDTH / 2 - art[0].length, HEIGHT / 2 - art.length]);

const daylight = (): Sprite =>
  staged(outdoors("bbBBH", 12, 24), [CHEERING, 50, 37], [BLUE_BARREL, 70, 41], [BARREL, 84, 44]);

/** By base name. They are made when first shown, so that they cost nothing at start-up. */
const PICTURES: Readonly<Record<string, () => Sprite>> = {
  barrel: () => portrait(BARREL),
  daylight,
  gems: () =>
    staged(glow("ejjdk "), ...ITEM_SPRITES.slice(0, 4).map((gem, at): Placed => [doubled(gem), at * 26 + 1, 17])),
  ghost: () => portrait(GHOST_POSES[Action.Down].stand, "ejdk "),
  key: () => portrait(ITEM_SPRITES[Item.RedKey]),
  win: () => portrait(CHEERING, "YyxonU "),
};

export const PICTURE_NAMES = Object.keys(PICTURES);

const made = new Map<() => Sprite, Sprite>();
const placeholder = (): Sprite => portrait(doubled(QUESTION), "ejdk ");

function once(make: () => Sprite): Sprite {
  const picture = made.get(make) ?? make();
  made.set(make, picture);
  return picture;
}

/** The picture for `PIC#`, by base name: `iff/Win.iff` is `win`. Any other name gets a placeholder. */
export function pictureFor(name: string): Sprite {
  const base = (name.split(/[/\\:]/).at(-1) ?? "").split(".")[0].trim().toLowerCase();
  return once(Object.hasOwn(PICTURES, base) ? PICTURES[base] : placeholder);
}

export interface IntroPage {
  readonly picture: () => Sprite;
  readonly text: string;
}

const page = (text: string, make: () => Sprite): IntroPage => ({ text, picture: () => once(make) });

export const INTRO_PAGES: readonly IntroPage[] = [
  page("One barrel rolled off the cart and down a hole. Fetching it back looked like five minutes' work.", () =>
    staged(outdoors("ssrRyY", 30, 76), [BARREL, 54, 38], [SOLID_POSES[Action.Right].walk, 24, 39], [BOX, 2, 38]),
  ),
  page("Then the roof slid shut. The pits are a cellar thirty floors deep, and nobody leaves until it is tidy.", () =>
    staged(
      room("o....o.", ".......", "..o..~~"),
      [PILLAR, 16, 16],
      [PILLAR, 64, 16],
      [BARREL, 16, 36],
      [BARREL, 84, 30],
      [SOLID_POSES[Action.Down].stand, 48, 32],
      [QUESTION, 52, 21],
    ),
  ),
  page(
    "Push a barrel onto every blue plate, and the next floor opens. You can push but not pull, so think first.",
    () =>
      staged(
        room("o.....o", ".....o.", "......."),
        [BLUE_BARREL, 0, 16],
        [BLUE_BARREL, 96, 16],
        [BARREL, 50, 32],
        [SOLID_POSES[Action.Right].push, 36, 32],
      ),
  ),
  page(
    "Whoever built this place left gems, keys and switches behind. Find out what they do, and you may see the sky again.",
    () =>
      staged(
        room("b.1.s~~", "....>=.", "R.y..~g"),
        [SOLID_POSES[Action.Right].stand, 32, 32],
        [BOX, 50, 32],
        [OBJECT_SPRITES[Tile.StuckBarrel], 96, 17],
      ),
  ),
];
