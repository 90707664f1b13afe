import { Bitmap } from "./bitmap.ts";
import { ART_SIZE, type Painter, type Palette, type Sprite } from "./scene.ts";

function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("This browser cannot draw on a canvas.");
  return context;
}

function blankCanvas(width: number, height: number): HTMLCanvasElement {
  return Object.assign(document.createElement("canvas"), { width, height });
}

function resized(source: HTMLCanvasElement, width: number, height: number, smooth: boolean): HTMLCanvasElement {
  if (source.width === width && source.height === height) return source;
  const canvas = blankCanvas(width, height);
  const context = contextOf(canvas);
  context.imageSmoothingEnabled = smooth;
  context.drawImage(source, 0, 0, width, height);
  return canvas;
}

/**
 * A sprite on a canvas of its own, at `tileSize` pixels a tile. Enlarging to a whole multiple and then smoothing
 * down keeps the art's pixels both sharp and even, which neither filter does alone.
 */
export function spriteCanvas(art: Sprite, palette: Palette, tileSize: number, mirrored = false): HTMLCanvasElement {
  const bitmap = new Bitmap(art[0].length, art.length, palette);
  const { width, height } = bitmap;
  bitmap.sprite(art, 0, 0, mirrored);
  const actual = blankCanvas(width, height);
  contextOf(actual).putImageData(new ImageData(bitmap.data, width, height), 0, 0);
  const scale = tileSize / ART_SIZE;
  const enlarged = resized(actual, width * Math.ceil(scale), height * Math.ceil(scale), false);
  return resized(enlarged, Math.ceil(width * scale), Math.ceil(height * scale), true);
}

/** Paints on a canvas, on whole pixels. Each sprite is scaled once, and whatever is off the canvas is skipped. */
export class CanvasPainter implements Painter {
  opacity = 1;
  palette: Palette = {};
  /** The pixel of the level that is at the canvas's top left. */
  scrollX = 0;
  scrollY = 0;
  private tileSize = ART_SIZE;
  private width = 0;
  private height = 0;
  private appliedOpacity = 1;
  private plain = new WeakMap<Sprite, HTMLCanvasElement>();
  private flipped = new WeakMap<Sprite, HTMLCanvasElement>();
  private readonly context: CanvasRenderingContext2D;

  constructor(readonly canvas: HTMLCanvasElement) {
    this.context = contextOf(canvas);
  }

  /** Clears the canvas for a new picture. `tileSize` is a whole number of the canvas's pixels. */
  begin(palette: Palette, tileSize: number): void {
    if (palette !== this.palette || tileSize !== this.tileSize) {
      this.palette = palette;
      this.tileSize = tileSize;
      this.forgetSprites();
    }
    this.width = this.canvas.width;
    this.height = this.canvas.height;
    this.context.globalAlpha = this.appliedOpacity = this.opacity = 1;
    this.context.clearRect(0, 0, this.width, this.height);
  }

  /** For when the browser has thrown away what was on its canvases. */
  forgetSprites(): void {
    this.plain = new WeakMap();
    this.flipped = new WeakMap();
  }

  sprite(art: Sprite, x: number, y: number, mirrored = false): void {
    const left = Math.round(x * this.tileSize) - this.scrollX;
    const top = Math.round(y * this.tileSize) - this.scrollY;
    const scale = this.tileSize / ART_SIZE;
    if (left >= this.width || top >= this.height) return;
    if (left + art[0].length * scale <= 0 || top + art.length * scale <= 0) return;
    const cache = mirrored ? this.flipped : this.plain;
    let image = cache.get(art);
    if (!image) {
      image = spriteCanvas(art, this.palette, this.tileSize, mirrored);
      cache.set(art, image);
    }
    this.applyOpacity();
    this.context.drawImage(image, left, top);
  }

  fill(ink: string, x: number, y: number, width: number, height: number): void {
    const left = Math.round(x * this.tileSize);
    const top = Math.round(y * this.tileSize);
    const right = Math.round((x + width) * this.tileSize);
    const bottom = Math.round((y + height) * this.tileSize);
    this.applyOpacity();
    this.context.fillStyle = this.palette[ink];
    this.context.fillRect(left - this.scrollX, top - this.scrollY, right - left, bottom - top);
  }

  private applyOpacity(): void {
    if (this.opacity !== this.appliedOpacity) this.context.globalAlpha = this.appliedOpacity = this.opacity;
  }
}
