import { Tile } from "../../components/pits.ts";
import { ART_SIZE, frames, type Sprite } from "../scene.ts";
import { generate, overlay } from "../sprite-edits.ts";
import { recolour, turned } from "./compose.ts";
import { COLOURS } from "./palette.ts";

export const [FLOOR, WORN_FLOOR, PLATE, RAFT, RIPPLES] = frames(`
  ddddFFFFFFFFdddd ddddFFFFFFFFdddd ddddBBBBBBBBdddd qqqqqqqqqqqqqqqq aaaaaaaaaaaaaaaa
  dddFffffffffeddd dddFffffffffeddd dddBbbbbbbbbbddd qmttttttttttttmq aaaaaaaaaaaaaaaa
  ddFffffffffffedd ddFfffffffeffedd ddBbjjjjjjjjbbdd qtntttmmtttttntq aaaAAAaaaaaaaaaa
  dFffffffffffffed dFfffffffeffffed dBbjjjjjjjjjjbbd qmmmmmmmmmmmmmmq aAAaaaAAaaaaaaaa
  Fffffffffffffffe FffffffffeFffffe Bbjjjeeeeeejjjbc qnnnnnnnnnnnnnnq aaaaaaaaaaaaaaaa
  Fffffffffffffffe Ffffffffffeffffe Bbjjeeeeeeeeejbc qmttttttttmmttmq aaaaaaaaaaaqqaaa
  Fffffffffffffffe Fffffffffffffffe Bbjeeeebbeeeeebc qtnttttttttttntq aaaaaaaaaaaaaaaa
  Fffffffffffffffe Fffffffffffffffe BbjeeebBBbeeeebc qmmmmmmmmmmmmmmq aaaaaaaaaaaaaaaa
  Fffffffffffffffe Fffffffffffffffe BbjeeebBBbeeeebc qnnnnnnnnnnnnnnq aaaaaaaaaaaaaaaa
  Fffffffffffffffe FffFfffffffffffe Bbjeeeebbeeeeebc qmtttmmtttttttmq aaaaaaaaaaAzAaaa
  Fffffffffffffffe Fffeeffffffffffe Bbjeeeeeeeeeeebc qtnttttttttttntq aaaaaaaaAAaaaAAa
  Fffffffffffffffe Fffffffffffffffe Bbjjeeeeeeeeeebc qmmmmmmmmmmmmmmq aaaaaaaaaaaaaaaa
  deffffffffffffed deffffffFfffffed dbbjeeeeeeeeebcd qnnnnnnnnnnnnnnq aaaaaaaaaaaaaaaa
  ddeffffffffffedd ddeffffffffffedd ddbbeeeeeeeebcdd AnnnnnnnnnnnnnnA aaaqqqaaaaaaaaaa
  dddeffffffffeddd dddeffffffffeddd dddbbbbbbbbbcddd aAzzAAAzzzAAzzAa aaaaaaaaaaaaaaaa
  ddddeeeeeeeedddd ddddeeeeeeeedddd ddddccccccccdddd aaaaaaaaaaaaaaaa aaaaaaaaaaaaaaaa
`);

const [BUTTON_UP, BUTTON_DOWN, LOCK] = frames(`
  kkkkkkkkkkkk ............ kkkkkkkkkkkk
  kHIIIIIIIIik kkkkkkkkkkkk k1111111112k
  kIiiiiiiiiFk kjjjjjjjjjjk k1222222223k
  kIiiiyyiiiFk kjFFFFFFFFek k12jjjjjj23k
  kIiiyYYxiiFk kjFFFggFFFek k12jjjjjj23k
  kIiiyYyxiiFk kjFFgGGgFFek k12jjjjjj23k
  kIiiixxiiiFk kjFFgGGgFFek k12jjjjjj23k
  kIiiiiiiiiFk kjFFFggFFFek k12jjjjjj23k
  kiFFFFFFFFFk kjFFFFFFFFek k1222222223k
  keeeeeeeeeek kjFFFFFFFFek k2333333333k
  kjjjjjjjjjjk kjeeeeeeeeek k3333333333k
  kkkkkkkkkkkk kkkkkkkkkkkk kkkkkkkkkkkk
`);

/** A lock shows the shape of its key's bow, so that colour is never the only clue. */
const KEYHOLES = frames(`
  .HH. .HH. HHHH
  H..H .HH. H..H
  H..H H..H H..H
  .HH. HHHH HHHH
  .HH. .HH. .HH.
`);

const GEMS = frames(`
  ............ ...kkkkkk... .....kk..... .....kk.....
  ..kkkkkkkk.. ..k1H1112k.. ....k12k.... ....k12k....
  .k1H111222k. .k11222223k. ....kH2k.... ....kH2k....
  k1H11222233k .k12H11223k. ...k1H22k... kkkk1H22kkkk
  k2221122333k .k12112223k. ..k1H1222k.. k111H122223k
  .k22112233k. .k12122223k. .k1H122223k. .k11122223k.
  ..k221233k.. .k12222223k. .k11222223k. ..k122223k..
  ...k2123k... .k12222223k. .k12222233k. ..k122223k..
  ....k23k.... .k23333333k. .k22222333k. .k122kk233k.
  .....kk..... ..k333333k.. ..k223333k.. .k22k..k33k.
  ............ ...kkkkkk... ...kkkkkk... .kkk....kkk.
`);

const KEYS = frames(`
  ..kkk......... ...k.......... kkkkkkk.......
  .k1H1k........ ..kHk......... k1H111k.......
  k12k21kkkkkkk. ..k12kkkkkkkk. k1kkk2kkkkkkk.
  k1k.k21111111k .k1k211111111k k1k.k21111111k
  k22k223333223k .k1k233323232k k1kkk23322223k
  .k333kkkkk23k. k1kkk2kk3k3k3k k23333kk2kk3k.
  ..kkk....k33k. k233333kk.k.k. kkkkkkkk3kk3k.
  ..........kk.. .kkkkkk....... ........k..k..
`);

const CLEAR = generate(ART_SIZE, ART_SIZE, () => ".");
const tinted = (art: Sprite, colour: number): Sprite => recolour(art, "123", COLOURS[colour]);

/** Gems and keys with no floor, in `Item` order. */
export const ITEM_SPRITES: readonly Sprite[] = [
  ...GEMS.map((gem, colour) => overlay(CLEAR, tinted(gem, colour), 2, 2)),
  ...KEYS.map((key, colour) => overlay(CLEAR, tinted(key, colour), 1, 4)),
];

export const SWITCH_DOWN = overlay(FLOOR, BUTTON_DOWN, 2, 2);

export const WATER_FRAMES: readonly Sprite[] = [0, 1, 2, 1].map((drift) =>
  generate(ART_SIZE, ART_SIZE, (x, y) => RIPPLES[y][(x + (y < ART_SIZE / 2 ? drift : ART_SIZE - drift)) % ART_SIZE]),
);

const CHEVRON_SPACING = 8;

/** A belt that runs upwards, with its chevrons moved on by some pixels. */
function belt(travel: number): Sprite {
  return generate(ART_SIZE, ART_SIZE, (x, y) => {
    const fromMiddle = Math.floor(Math.abs(x - 7.5));
    if (fromMiddle === 7) return "k";
    if (fromMiddle === 6) return y % 4 === 1 ? "i" : "F";
    return fromMiddle < 4 ? "Yyxkjjjj"[(y + travel - fromMiddle + CHEVRON_SPACING - 1) % CHEVRON_SPACING] : "j";
  });
}

const UP_BELT = Array.from({ length: CHEVRON_SPACING }, (_, travel) => belt(travel));
const RIGHT_BELT = UP_BELT.map(turned);
const DOWN_BELT = RIGHT_BELT.map(turned);

/** By tile: the frames of each kind of ground that moves. */
export const MOVING_GROUND: Readonly<Record<number, readonly Sprite[]>> = {
  [Tile.ArrowUp]: UP_BELT,
  [Tile.ArrowRight]: RIGHT_BELT,
  [Tile.ArrowDown]: DOWN_BELT,
  [Tile.ArrowLeft]: DOWN_BELT.map(turned),
  [Tile.Water]: WATER_FRAMES,
};

const numbered = (first: number, sprites: readonly Sprite[]): Record<number, Sprite> =>
  Object.fromEntries(sprites.map((art, index) => [first + index, art]));

/** By tile: each kind of ground at rest. */
export const GROUND_SPRITES: Readonly<Record<number, Sprite>> = {
  [Tile.Nothing]: CLEAR,
  [Tile.Floor]: FLOOR,
  [Tile.SunkBox]: RAFT,
  [Tile.Plate]: PLATE,
  [Tile.Switch]: overlay(FLOOR, BUTTON_UP, 2, 2),
  ...Object.fromEntries(Object.entries(MOVING_GROUND).map(([tile, moving]) => [tile, moving[0]])),
  ...numbered(
    Tile.RedGem,
    ITEM_SPRITES.map((item) => overlay(FLOOR, item)),
  ),
  ...numbered(
    Tile.RedLock,
    KEYHOLES.map((hole, colour) => overlay(overlay(FLOOR, tinted(LOCK, colour), 2, 2), hole, 6, 5)),
  ),
};

/** The rock under a floor that ends at empty space, and the bank above water. */
export const [CLIFF, BANK] = frames(`
  jjjjdjjjjjjdjjjj dddddddddddddddd
  djjddjjddjjddjjd jjjdjjjjdjjjjdjj
  ddd.dddddddd.ddd qqqqqqqqqqqqqqqq
  .dk.kdd.kdd..kd. qq.qqq.qqqq.qq.q
  .k...dk..dk...k. ................
  .....k...k...... ................
`);
