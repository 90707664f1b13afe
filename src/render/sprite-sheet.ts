import { paintSprite } from "./bitmap.ts";
import { canvasRestorations } from "./context-loss.ts";
import { ART_SIZE, type Palette, type Sprite } from "./scene.ts";

function checked<Context>(context: Context | null): Context {
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  return context;
}

/** Every sprite is made on this one canvas, in a quarter of the time that canvases of its own would take. */
let easel: OffscreenCanvasRenderingContext2D | undefined;

function imageOf(width: number, height: number, source: ImageData | ImageBitmap, smooth = false): ImageBitmap {
  easel ??= checked(new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true }));
  Object.assign(easel.canvas, { width, height });
  easel.imageSmoothingEnabled = smooth;
  if (source instanceof ImageData) easel.putImageData(source, 0, 0);
  else {
    easel.drawImage(source, 0, 0, width, height);
    source.close();
  }
  return easel.canvas.transferToImageBitmap();
}

/**
 * A sprite at `tileSize` pixels a tile. Enlarging to a whole multiple and then smoothing down keeps the art's pixels
 * both sharp and even, which neither filter does alone.
 */
function scaledSprite(art: Sprite, palette: Palette, tileSize: number, mirrored: boolean): ImageBitmap {
  const { data, width, height } = paintSprite(art, palette, mirrored);
  const scale = tileSize / ART_SIZE;
  const actual = imageOf(width, height, new ImageData(data, width, height));
  const enlarged = imageOf(width * Math.ceil(scale), height * Math.ceil(scale), actual);
  return imageOf(Math.ceil(width * scale), Math.ceil(height * scale), enlarged, true);
}

/** Sprites in one palette at one whole number of pixels a tile. Each is scaled once. */
export class SpriteSheet {
  private readonly plain = new WeakMap<Sprite, ImageBitmap>();
  private readonly flipped = new WeakMap<Sprite, ImageBitmap>();
  private prepared = 0;
  /** Scaled sprites are lost along with the canvases. */
  private readonly restorations = canvasRestorations.peek();

  constructor(
    readonly palette: Palette,
    readonly tileSize: number,
  ) {}

  serves(palette: Palette, tileSize: number): boolean {
    return palette === this.palette && tileSize === this.tileSize && this.restorations === canvasRestorations.peek();
  }

  image(art: Sprite, mirrored: boolean): ImageBitmap {
    const cache = mirrored ? this.flipped : this.plain;
    let image = cache.get(art);
    if (!image) {
      image = scaledSprite(art, this.palette, this.tileSize, mirrored);
      cache.set(art, image);
    }
    return image;
  }

  /** Scales the next `count` of a list. Only a figure, which is one tile wide, is also needed the other way round. */
  prepare(sprites: readonly Sprite[], count: number): void {
    for (const art of sprites.slice(this.prepared, this.prepared + count)) {
      this.image(art, false);
      if (art[0].length <= ART_SIZE) this.image(art, true);
    }
    this.prepared += count;
  }
}
