import type { Area } from "./area.ts";
import { watchedContext } from "./context-loss.ts";
import { ART_SIZE, type Painter, type Palette, type Sprite } from "./scene.ts";
import { SpriteSheet } from "./sprite-sheet.ts";

/** Paints on a canvas, on whole pixels. Whatever is off the canvas is skipped. */
export class CanvasPainter implements Painter {
  opacity = 1;
  /** The pixel of the level that is at the canvas's top left. */
  scrollX = 0;
  scrollY = 0;
  sprites = new SpriteSheet({}, ART_SIZE);
  /** How much the picture is stretched, during a zoom. */
  private stretch = 1;
  /** The pixels of the canvas that are being painted. */
  private readonly bounds: Area = { left: 0, top: 0, right: 0, bottom: 0 };
  private appliedOpacity = 1;
  private readonly context: CanvasRenderingContext2D;

  constructor(
    readonly canvas: HTMLCanvasElement,
    settings?: CanvasRenderingContext2DSettings,
  ) {
    this.context = watchedContext(canvas, settings);
  }

  get palette(): Palette {
    return this.sprites.palette;
  }

  private get tileSize(): number {
    return this.sprites.tileSize;
  }

  /** Clears the canvas for a new picture. `tileSize` is a whole number of the canvas's pixels. */
  begin(palette: Palette, tileSize: number): void {
    if (!this.sprites.serves(palette, tileSize)) this.sprites = new SpriteSheet(palette, tileSize);
    this.clear(0, 0, this.canvas.width, this.canvas.height);
  }

  /** Starts a picture of the tiles in view from a copy of another, stretched to `tileSize` if that is not its own. */
  beginOver(base: CanvasPainter, view: Area, tileSize: number): void {
    const { context, bounds } = this;
    const stretch = tileSize / base.tileSize;
    if (stretch !== 1 || this.stretch !== 1) {
      context.setTransform(stretch, 0, 0, stretch, 0, 0);
      // Smoothing is slow, and cannot be seen while everything moves.
      context.imageSmoothingEnabled = false;
    }
    this.stretch = stretch;
    this.sprites = base.sprites;
    this.scrollX = Math.round(view.left * base.tileSize);
    this.scrollY = Math.round(view.top * base.tileSize);
    bounds.right = Math.round((view.right - view.left) * base.tileSize);
    bounds.bottom = Math.round((view.bottom - view.top) * base.tileSize);
    this.opacity = 1;
    this.applyOpacity();
    const [left, top] = [base.scrollX - this.scrollX, base.scrollY - this.scrollY];
    if (left > 0 || top > 0 || left + base.canvas.width < bounds.right || top + base.canvas.height < bounds.bottom) {
      context.fillStyle = this.palette[" "];
      context.fillRect(0, 0, bounds.right + 1, bounds.bottom + 1);
    }
    context.drawImage(base.canvas, left, top);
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
    this.context.drawImage(this.sprites.image(art, mirrored), left, top);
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
