import type { World } from "../engine/world.ts";
import { type Area, contains, overlap, sizeOfArea } from "./area.ts";
import { CanvasPainter } from "./canvas-painter.ts";
import { DamageFinder } from "./damage.ts";
import type { Painter, Palette, Scene } from "./scene.ts";

/** Enough for 48 by 32 tiles on the sharpest phone, and within what Safari allows a canvas. */
const MAX_PIXELS = 10_000_000;
const MAX_SIDE = 8192;
/** In pixels. A layer of a level too large to keep whole overhangs the view by this much. */
const OVERHANG = 320;

/** What seldom changes in a level, painted at one size of tile. Scrolling slides it, and paints nothing. */
export class StillLayer<W extends World> {
  /** Opaque, so that it is copied and not blended. */
  readonly painter = new CanvasPainter(document.createElement("canvas"), { alpha: false });
  private readonly damage = new DamageFinder();
  /** The tiles on the canvas. */
  private kept: Area | undefined;
  private stamp: number | undefined;

  constructor(
    private readonly scene: Scene<W>,
    private readonly bounds: Area,
    private readonly palette: Palette,
    readonly tileSize: number,
  ) {}

  covers(view: Area): boolean {
    return this.kept !== undefined && contains(this.kept, overlap(view, this.bounds));
  }

  /** A whole layer takes a slow phone longer than a frame, so a dig or a piece of gold repaints only its own tiles. */
  refresh(world: W, view: Area): void {
    const stamp = this.scene.stillStamp(world);
    const isCovered = this.covers(view);
    if (isCovered && stamp === this.stamp) return;
    const size = this.scene.size(world);
    const draw = (painter: Painter): void => {
      painter.fill(" ", 0, 0, size.width, size.height);
      this.scene.drawStill(painter, world);
    };
    const changed = this.damage.find(size, this.palette, draw);
    if (!isCovered) {
      this.keep(this.tilesToKeep(view));
      draw(this.painter);
    } else if (changed) this.painter.repaint(changed, draw);
    this.stamp = stamp;
  }

  /** Safari is slow to free a canvas's memory unless it is emptied. */
  destroy(): void {
    Object.assign(this.painter.canvas, { width: 0, height: 0 });
  }

  private keep(tiles: Area): void {
    const { painter, tileSize } = this;
    const { width, height } = sizeOfArea(tiles);
    this.kept = tiles;
    Object.assign(painter.canvas, { width: width * tileSize, height: height * tileSize });
    Object.assign(painter, { scrollX: tiles.left * tileSize, scrollY: tiles.top * tileSize });
    painter.begin(this.palette, tileSize);
  }

  private tilesToKeep({ left, top, right, bottom }: Area): Area {
    const { tileSize } = this;
    const { width, height } = sizeOfArea(this.bounds);
    const fits = width * height * tileSize ** 2 <= MAX_PIXELS && Math.max(width, height) * tileSize <= MAX_SIDE;
    const spare = OVERHANG / tileSize;
    if (fits) return this.bounds;
    return overlap(this.bounds, {
      left: Math.floor(left - spare),
      top: Math.floor(top - spare),
      right: Math.ceil(right + spare),
      bottom: Math.ceil(bottom + spare),
    });
  }
}
