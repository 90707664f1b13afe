/** Redraws the app's icons from the game's sprites: `npx tsx tools/icons.ts`. */
import { writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { Bitmap } from "../src/render/bitmap.ts";
import { RUNNER } from "../src/render/runner/runner-art.ts";
import { runnerScene } from "../src/render/runner/scene.ts";
import { BRICKS, GLINT, GOLD } from "../src/render/runner/tile-art.ts";
import { ART_SIZE, type Sprite } from "../src/render/scene.ts";
import { generate } from "../src/render/sprite-edits.ts";

const palette = { ...runnerScene.palette(0), ",": "#2a1b36", ":": "#412546" };

/** The runner about to take some gold, in the middle of a square of `side` art pixels. */
function emblem(side: number): Bitmap {
  const bitmap = new Bitmap(side, side, palette);
  const middle = side / 2;
  const place = (art: Sprite, x: number, y: number): void =>
    bitmap.sprite(art, (middle + x) / ART_SIZE, (middle + y) / ART_SIZE);
  const glow = generate(side, side, (x, y) => {
    const distance = Math.hypot(x + 0.5 - middle, y + 0.5 - middle);
    return distance < 11.5 ? ":" : distance < 15.5 ? "," : " ";
  });
  bitmap.sprite(glow, 0, 0);
  for (let column = -2; column < 2; column++) {
    place(BRICKS[column + 2], column * ART_SIZE, 6);
    place(BRICKS[1 - column], column * ART_SIZE, 6 + ART_SIZE);
  }
  place(GOLD, -1, -10);
  place(RUNNER.run[0], -15, -10);
  place(GLINT[1], 6, -8);
  return bitmap;
}

/** A browser's tab has room for the gold alone. */
function favicon(): Bitmap {
  const bitmap = new Bitmap(ART_SIZE, ART_SIZE, palette);
  bitmap.sprite(GOLD, 0, -3 / ART_SIZE);
  return bitmap;
}

function save(name: string, bitmap: Bitmap, size: number): void {
  const png = new PNG({ width: size, height: size });
  const source = (pixel: number): number => Math.floor(((pixel + 0.5) * bitmap.width) / size);
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      const from = (source(y) * bitmap.width + source(x)) * 4;
      png.data.set(bitmap.data.subarray(from, from + 4), (y * size + x) * 4);
    }
  }
  // Pixel art is all repeats, which plain deflate packs better than the library's defaults.
  const file = PNG.sync.write(png, { deflateStrategy: 0, filterType: 2 });
  writeFileSync(new URL(`../public/${name}.png`, import.meta.url), file);
}

save("icon-192", emblem(32), 192);
save("icon-512", emblem(32), 512);
// A mask may keep only a circle four fifths as wide as the icon: 17 art pixels from the middle, here.
save("icon-maskable-512", emblem(42), 512);
save("apple-touch-icon", emblem(36), 180);
save("favicon", favicon(), 64);
