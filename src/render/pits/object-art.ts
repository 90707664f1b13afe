import { Tile } from "../../components/pits.ts";
import { frames, type Sprite, sprite } from "../scene.ts";
import { overlay } from "../sprite-edits.ts";
import { recolour } from "./compose.ts";

export const [BARREL, STUCK_BARREL, BOX, PILLAR, WALL_TOP] = frames(`
  .....kkkkkk..... ................ ................ ..kkkkkkkkkkkk.. wwwwwwwvwwwwwwww
  ...kkOOOOOOkk... ................ .kkkkkkkkkkkkkk. .kHHHHHHHHHHHIk. wwwwwwwvwwwwwwww
  ..kOOnnnnnnOok.. ................ .kTTTTTTTTTTTTk. .kHIIIIIIIIIIik. wwWwwwwvwwwwwwww
  ..kOnoOoOooonk.. .....kkkkkk..... .kTtTTTTtTTTtTk. .kIIIIIIIIIIIik. wwwwwwwvwwwwvwww
  ..kOOoooooooOk.. ...kkOOOOOOkk... .kTTTTTTTTTTTTk. .kiiiiiiiiiiiFk. wwwwwwwvwwwwwwww
  .kiknOOOOOOnkjk. ..kOOnnnnnnOok.. .kmmmmmmmmmmmmk. ..kkFFFFFFFFkk.. wwwwwwwvwwwwwwww
  .kIIikkkkkkjjjk. ..kOnoOoOooonk.. .kTTttttttttttk. ...kIiHiIiiFk... wwwwwwwvwwwwwwww
  .koOIIiiiiijnnk. ..kOOoooooooOk.. .kTnnnnnnnTtntk. ...kIiHiIFiFk... vvvvvvvvvvvvvvvv
  .koOOnOoonoonnk. .kiknOOOOOOnkjk. .kTnmmmmTTtnmtk. ...kIiHiIFiFk... wwwvwwwwwwwwwwww
  .koOOnOoonoonnk. .kIIikkkkkkjjjk. .ktnmmTTttnmmtk. ...kIiHiIFiFk... wwwvwwwwwwwwwwww
  .kiOOnOoonoonjk. .koOIIiiiiijnnk. .ktnTTttnnmmmtk. ...kIiHiIFiFk... wwwvwwwwwwWwwwww
  .kkIIiOoonojjkk. zkoOOnOoonoonnkz .ktnttnnmmmmmtk. ..kkIiHiIFiFkk.. wwwvwwwwwwwwwwww
  ..koOIIiiijjnk.. AzzOOnOoonoonzzA .ktttttttttttmk. .kHIIIIIIIIIIik. wwwvwwvwwwwwwwww
  ..kkoOnoonnnkk.. .AAzzzzAzzzzzAA. .kmmmmmmmmmmmmk. .kiiiiiiiiiiiFk. wwwvwwwwwwwwwwww
  ...dkkkkkkkkd... ...AAqqqqqqAA... .kkkkkkkkkkkkkk. .kFFFFFFFFFFFek. wwwvwwwwwwwwwwww
  ....dddddddd.... ................ ..ddddddddddddd. ..kkkkkkkkkkkk.. vvvvvvvvvvvvvvvv
`);

/** The front of a wall, seen where no wall stands below it. */
export const WALL_FACE = sprite(`
  WWWWWWWWWWWWWWWW
  UUUUUUUUUUUUUUUU
  vuuuuuuUvuuuuuuU
  uuuuuuuUuuuuuuuU
  UUUUUUUUUUUUUUUU
  uuuUuuuuuuuUuuuu
  kkkkkkkkkkkkkkkk
`);
export const FACE_TOP = WALL_TOP.length - WALL_FACE.length;

export const PLAQUE = sprite(`
  ................
  ................
  ................
  ..kkkkkkkkkkkk..
  .kOOOOOOOOOOOok.
  .kOTTTTTTTTTTnk.
  .kOTnnTnnnTnTnk.
  .kOTTTTTTTTTTnk.
  .kOTnnnnTnnnTnk.
  .kOTTTTTTTTTTnk.
  .kOTnTnnnTTTTnk.
  .kOTTTTTTTTTTnk.
  .konnnnnnnnnnnk.
  ..kkkkkkkkkkkk..
`);

const WALL = overlay(WALL_TOP, WALL_FACE, 0, FACE_TOP);

/** By tile: each object standing alone. */
export const OBJECT_SPRITES: Readonly<Record<number, Sprite>> = {
  [Tile.Wall]: WALL,
  [Tile.Sign]: overlay(WALL, PLAQUE),
  [Tile.Pillar]: PILLAR,
  [Tile.Box]: BOX,
  [Tile.Barrel]: BARREL,
  // Bright hoops tell a placed barrel from the others without colour.
  [Tile.BlueBarrel]: recolour(BARREL, "OonIij", "BbcHHB"),
  [Tile.StuckBarrel]: STUCK_BARREL,
};
