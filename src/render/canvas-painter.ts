import { paintSprite } from "./bitmap.ts";
import { canvasRestorations, watchedContext } from "./context-loss.ts";
import type { Area } from "./damage.ts";
import { ART_SIZE, type Painter, type Palette, type Size, type Sprite } from "./scene.ts";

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

/** Paints on a canvas, on whole pixels. Each sprite is scaled once, and whatever is off the canvas is skipped. */
export class CanvasPainter implements Painter {
  opacity = 1;
  palette: Palette = {};
  /** The pixel of the level that is at the canvas's top left. */
  scrollX = 0;
  scrollY = 0;
  private tileSize = ART_SIZE;
  /** The pixels of the canvas that are being painted. */
  private readonly bounds: Area = { left: 0, top: 0, right: 0, bottom: 0 };
  private appliedOpacity = 1;
  private plain = new WeakMap<Sprite, ImageBitmap>();
  private flipped = new WeakMap<Sprite, ImageBitmap>();
  /** Scaled sprites are lost along with the canvases. */
  private restorations = 0;
  private readonly context: CanvasRenderingContext2D;

  constructor(
    readonly canvas: HTMLCanvasElement,
    settings?: CanvasRenderingContext2DSettings,
  ) {
    this.context = watchedContext(canvas, settings);
  }

  /** Clears the canvas for a new picture. `tileSize` is a whole number of the canvas's pixels. */
  begin(palette: Palette, tileSize: number): void {
    this.useInks(palette, tileSize);
    this.clear(0, 0, this.canvas.width, this.canvas.height);
  }

  /** Starts a new picture from a copy of another, which must cover all of this canvas. */
  beginOver(base: CanvasPainter, { width, height }: Size): void {
    this.useInks(base.palette, base.tileSize);
    this.bounds.right = width;
    this.bounds.bottom = height;
    this.opacity = 1;
    this.applyOpacity();
    this.context.drawImage(base.canvas, base.scrollX - this.scrollX, base.scrollY - this.scrollY);
  }

  /** Paints some tiles of the picture afresh, and leaves the rest as it is. */
  repaint(tiles: Area, draw: (painter: Painter) => void): void {
    const { context, tileSize } = this;
    // Rounding can take a sprite one pixel past its last tile.
    const box = [
      tiles.left * tileSize - this.scrollX,
      tiles.top * tileSize - this.scrollY,
      (tiles.right - tiles.left) * tileSize + 1,
      (tiles.bottom - tiles.top) * tileSize + 1,
    ] as const;
    context.save();
    context.beginPath();
    context.rect(...box);
    context.clip();
    this.clear(...box);
    draw(this);
    context.restore();
  }

  sprite(art: Sprite, x: number, y: number, mirrored = false): void {
    const left = Math.round(x * this.tileSize) - this.scrollX;
    const top = Math.round(y * this.tileSize) - this.scrollY;
    const scale = this.tileSize / ART_SIZE;
    if (this.isOutside(left, top, art[0].length * scale, art.length * scale)) return;
    this.applyOpacity();
    this.context.drawImage(this.scaled(art, mirrored), left, top);
  }

  /** Scales up to `count` of these sprites that have not been scaled yet, both ways round. */
  prepare(sprites: readonly Sprite[], count: number): void {
    for (const art of sprites.filter((candidate) => !this.flipped.has(candidate)).slice(0, count)) {
      this.scaled(art, false);
      this.scaled(art, true);
    }
  }

  fill(ink: string, x: number, y: number, width: number, height: number): void {
    const left = Math.round(x * this.tileSize);
    const top = Math.round(y * this.tileSize);
    const across = Math.round((x + width) * this.tileSize) - left;
    const down = Math.round((y + height) * this.tileSize) - top;
    if (this.isOutside(left - this.scrollX, top - this.scrollY, across, down)) return;
    this.applyOpacity();
    this.context.fillStyle = this.palette[ink];
    this.context.fillRect(left - this.scrollX, top - this.scrollY, across, down);
  }

  private scaled(art: Sprite, mirrored: boolean): ImageBitmap {
    const cache = mirrored ? this.flipped : this.plain;
    let image = cache.get(art);
    if (!image) {
      image = scaledSprite(art, this.palette, this.tileSize, mirrored);
      cache.set(art, image);
    }
    return image;
  }

  private useInks(palette: Palette, tileSize: number): void {
    const restorations = canvasRestorations.peek();
    if (palette === this.palette && tileSize === this.tileSize && restorations === this.restorations) return;
    this.palette = palette;
    this.tileSize = tileSize;
    this.restorations = restorations;
    this.plain = new WeakMap();
    this.flipped = new WeakMap();
  }

  private clear(left: number, top: number, width: number, height: number): void {
    const { bounds, canvas } = this;
    bounds.left = Math.max(0, left);
    bounds.top = Math.max(0, top);
    bounds.right = Math.min(canvas.width, left + width);
    bounds.bottom = Math.min(canvas.height, top + height);
    this.context.globalAlpha = this.appliedOpacity = this.opacity = 1;
    this.context.clearRect(left, top, width, height);
  }

  private isOutside(left: number, top: number, width: number, height: number): boolean {
    const { bounds } = this;
    return left >= bounds.right || top >= bounds.bottom || left + width <= bounds.left || top + height <= bounds.top;
  }

  private applyOpacity(): void {
    if (this.opacity !== this.appliedOpacity) this.context.globalAlpha = this.appliedOpacity = this.opacity;
  }
}
