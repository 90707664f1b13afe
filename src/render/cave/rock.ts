import { ART_SIZE, type Sprite, sprite } from "../scene.ts";
import { generate } from "../sprite-edits.ts";

/** Two tiles square, and seamless. The inks run from 0, the darkest, to 6. */
const STONES = sprite(`
  44444444432233432544444444443244
  44444444443223325444444444443234
  43434444444322253344444443433233
  33333434343323222334343433333223
  22223333332254532223333322222222
  55322222225544445322222255555325
  44455553254444444432555544434325
  44444443254444444432444444444325
  44444443234444444432434444444325
  44444443234444444432444444443254
  43444443225344444432444443433233
  33344434323434343432343433322222
  22334333323333333332233322255532
  32223322222222222222222255534445
  45322253225555555555325544444444
  33325544324444444444323334343444
  32254444324444444444322223333343
  25544444324344444444325322222333
  54444444324443444444323455532222
  34444444323444344433254444445532
  23434343322443434333234344444432
  22333333332434333222223334444443
  22222222222333222555322233443343
  55555555322222555444453223343332
  44444444325532234444444322233225
  44444444325443223434444453222554
  44444443253444322344444443325444
  34343432544434432234343433323444
  33333322334444443223333332223343
  22222232233444444322222225322332
  55555543223344444325555554432225
  34444444322334443254444444443253
`);

/** How far the rock face stands back from its cell's edge, along the two tiles of `STONES`. */
const ROUGHNESS = "00011100001122100000110001111000";
const OUTLINE = "9";
const CORNER_RADIUS = 5;
/** Pixels from the face at which the stone turns a shade darker. */
const SHADES = [6, 11];

/** The bit for the cell at an offset from a rock, in a mask of the open cells around it. */
export const openBit = (dx: number, dy: number): number => 1 << ((dy + 1) * 3 + dx + 1);

/** Which quarter of `STONES` a cell shows. */
export const quarterAt = (x: number, y: number): number => (x & 1) + (y & 1) * 2;

/** How deep a pixel lies under the nearest rock face, and whether that face looks up. Negative is outside the rock. */
function depthAt(open: number, x: number, y: number, stoneX: number, stoneY: number): [number, boolean] {
  let nearest: [number, boolean] = [ART_SIZE, false];
  for (const dx of [-1, 1]) {
    for (const dy of [-1, 1]) {
      const across = dx < 0 ? x : ART_SIZE - 1 - x;
      const down = dy < 0 ? y : ART_SIZE - 1 - y;
      const side = open & openBit(dx, 0) ? across - Number(ROUGHNESS[stoneY]) : ART_SIZE;
      const end = open & openBit(0, dy) ? down - Number(ROUGHNESS[stoneX]) : ART_SIZE;
      const isCorner = side < CORNER_RADIUS && end < CORNER_RADIUS;
      const face = isCorner
        ? CORNER_RADIUS - Math.hypot(CORNER_RADIUS - side, CORNER_RADIUS - end)
        : Math.min(side, end);
      const depth = Math.round(Math.min(face, open & openBit(dx, dy) ? Math.hypot(across, down) : ART_SIZE));
      if (depth < nearest[0]) nearest = [depth, dy < 0 && end <= side];
    }
  }
  return nearest;
}

function drawQuarter(quarter: number, inkAt: (x: number, y: number, stoneX: number, stoneY: number) => string): Sprite {
  const left = (quarter & 1) * ART_SIZE;
  const top = (quarter >> 1) * ART_SIZE;
  return generate(ART_SIZE, ART_SIZE, (x, y) => inkAt(x, y, left + x, top + y));
}

function carveRock(open: number, quarter: number): Sprite {
  return drawQuarter(quarter, (x, y, stoneX, stoneY) => {
    const [depth, looksUp] = depthAt(open, x, y, stoneX, stoneY);
    if (depth <= 0) return depth < 0 ? "." : OUTLINE;
    if (depth <= 2 && looksUp) return depth === 1 ? "6" : "5";
    const dithered = depth + ((x + y) & 1) * 2;
    return String(Number(STONES[stoneY][stoneX]) - SHADES.filter((shade) => dithered > shade).length);
  });
}

/** A corner cell shows only when the two cells beside it are closed. Dropping it leaves 47 shapes of the 256. */
function withoutHiddenCorners(open: number): number {
  let shape = open;
  for (let dx = -1; dx <= 1; dx += 2) {
    for (let dy = -1; dy <= 1; dy += 2) if (open & (openBit(dx, 0) | openBit(0, dy))) shape &= ~openBit(dx, dy);
  }
  return shape;
}

const carved = new Map<number, Sprite>();

/** A rock that joins its neighbours, with a lit, rounded face towards each open cell. */
export function rockSprite(open: number, quarter: number): Sprite {
  const shape = withoutHiddenCorners(open);
  const key = shape * 4 + quarter;
  const art = carved.get(key) ?? carveRock(shape, quarter);
  carved.set(key, art);
  return art;
}

/** The far wall, by quarter: the same stones turned on their side, in shadow. */
export const BACK_WALL: readonly Sprite[] = [0, 1, 2, 3].map((quarter) =>
  drawQuarter(quarter, (_x, _y, stoneX, stoneY) => "...778"[Number(STONES[stoneX][stoneY])]),
);
