import { ART_SIZE, frames, type Sprite } from "../scene.ts";
import { mapPixels, outline, scatter } from "../sprite-edits.ts";

/** One long brick spans each tile's top, so that the eye can count the places to dig. */
export const BRICKS: readonly Sprite[] = frames(`
  BBBBBBBBBBBBBBbm BBBBBBBBBBBBBBbm BBBBBBBBBdBBBBbm BBBBBBBBBBBBBBbm
  Bbbbbbbbbbbbbbdm BbBBbbbbbbbbbbdm Bbbbbbbbbdbbbbdm Bbbbbbbbbbbbbbdm
  BbBbbbbbbbbbbbdm Bbbbbbbbbbbbbbdm Bbbbbbbbdbbbbbdm BbbbbbbbbbbBBbdm
  Bbbbbbbbbbbbbbdm Bbbbbbbbbbbbbbdm Bbbbbbbbbdbbbbdm Bbbdbbbbbbbbbbdm
  Bbbbbbbbbbbdbbdm Bbbbbddbbbbbbbdm Bbbbbbbbbbbbbbdm Bbbbbbbbbbbbbbdm
  Bbbbbbbbbbbbbbdm Bbbbbbbbbbbbbddm Bbbbbbbbbbbbbbdm Bbbbbbbbbbbbbbdm
  bddddddddddddddm bdddddddddddddmm bddddddddddddddm mddddddddddddddm
  mmmmmmmmmmmmmmmm mmmmmmmmmmmmmmmm mmmmmmmmmmmmmmmm mmmmmmmmmmmmmmmm
  BBBBBBbmBBBBBBBB BBBBBBbmBBBBBBBB BBBBBBbmbBBBBBBB BBBBBBbmBBBBBBBB
  bbbbbbdmBbbbbbbb bbbbbbdmBbbbbbbb bbbbbbdmBbbbbbbb bbbbbbdmBbbbbbbb
  bbbbbbdmBbbbbbbb bbbbbbdmBbbBbbbb bbBBbbdmBbbbbbbb bbbbbbdmBbbbbbbb
  bbbbbbdmBbbbbbbb bbbbbbdmBbbbbbbb bbbbbbdmBbbbbbbb bbbbbbdmBbbbdbbb
  bbdbbbdmBbbbbbbb bbbbbbdmBbbbbbbb bbbbbbdmBbbbbdbb bbbbbbdmBbbdbbbb
  bbbbbbdmBbbbbbbb bbbbbbdmBbbbbbbb bbbbbbdmBbbbbbbb bbbbbddmBbbdbbbb
  dddddddmbddddddd dddddddmbddddddd dddddddmbddddddd ddddddmmbddddddd
  mmmmmmmmmmmmmmmm mmmmmmmmmmmmmmmm mmmmmmmmmmmmmmmm mmmmmmmmmmmmmmmm
`);

const [wall, ladder, rope, gold, hole] = frames(`
  SSSSSSSSSSSSSSsZ .kLl........Llk. ................ ................ dm............md
  SSSSSSSSSSSSSszZ .kLlLLLLLLLLLlk. ................ ................ m..............m
  SSsssssssssszzzZ .kLlllllllllLlk. RRrRRRrRRRrRRRrR ................ m...............
  SSsSZssssssSZzzZ .kLjkkkkkkkkLjk. RrrRRrrRRrrRRrrR ................ ...............m
  SSsZZssssssZZzzZ .kLl........Llk. kkkkkkkkkkkkkkkk ................ m.............mm
  SSssssssssssszzZ .kLl........Llk. ................ ................ mm.............m
  SSssssssssssszzZ .kLl........Llk. ................ .....GGGGGG..... m..............m
  SSssssssssssszzZ .kLl........Llk. ................ ....G**GGGgo.... ................
  SSssssssssssszzZ .kLl........Llk. ................ ....Gggggggo.... m..............m
  SSssssssssssszzZ .kLlLLLLLLLLLlk. ................ ....ggggggoo.... dm.............m
  SSssssssssssszzZ .kLlllllllllLlk. ................ ....oooooooo.... m...............
  SSsSZssssssSZzzZ .kLjkkkkkkkkLjk. ................ ..GGGGGOOGGGGG.. ...............m
  SSsZZssssssZZzzZ .kLl........Llk. ................ .G**GGgoG*GGGgo. m.............md
  SszzzzzzzzzzzzzZ .kLl........Llk. ................ .GgggggoGgggggo. m..............m
  szzzzzzzzzzzzzzZ .kLl........Llk. ................ .gggggoogggggoo. dm............md
  ZZZZZZZZZZZZZZZZ .kLl........Llk. ................ .oooooooooooooo. ddm..........mdd
`);

export const WALL = wall;
export const LADDER = ladder;
export const ROPE = rope;
export const GOLD = outline(gold, "O");
/** The broken edges that show where a brick will come back. */
export const HOLE = hole;

/** Ties off a rope on its left. */
export const [KNOT] = frames(`
  ....
  RRk.
  RRR.
  Rrr.
  rrk.
  Rk..
  rk..
  k...
`);

export const GLINT: readonly Sprite[] = frames(`
  ....... ....... ...*... .......
  ....... ...*... ...*... .......
  ...*... ...*... ..***.. ...*...
  ..***.. .*****. ******* ..*.*..
  ...*... ...*... ..***.. ...*...
  ....... ...*... ...*... .......
  ....... ....... ...*... .......
`);

const stages = (count: number, draw: (share: number) => Sprite): Sprite[] =>
  Array.from({ length: count }, (_, stage) => draw((stage + 1) / (count + 1)));

/** A brick with everything above a ragged line gone. */
function brickBelow(depthAt: (x: number) => number): Sprite {
  return mapPixels(BRICKS[0], (ink, x, y) => {
    const depth = Math.round(depthAt(x));
    if (y < depth) return ".";
    return y === depth ? "B" : ink;
  });
}

/** A pit that deepens from the middle. */
export const CRUMBLING: readonly Sprite[] = stages(6, (share) =>
  brickBelow((x) => share * 21 - Math.abs(x - 7.5) ** 2 / 9 + (scatter(x >> 1, 0) % 3) - 1),
);

export const REGROWING: readonly Sprite[] = stages(10, (share) =>
  brickBelow((x) => (1 - share) * ART_SIZE + (scatter(x >> 1, Math.round(share * 11)) % 3) - 1),
);

/** A ladder rising through one tile, with a bright tip. */
export const LADDER_GROWING: readonly Sprite[] = stages(4, (share) =>
  mapPixels(LADDER, (ink, _, y) => {
    const belowTip = y - (1 - share) * ART_SIZE;
    if (belowTip < 0) return ".";
    return belowTip < 4 && ink !== "." ? "*" : ink;
  }),
);
