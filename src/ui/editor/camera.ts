import type { Point } from "../../engine/game.ts";
import { clamp } from "../../render/area.ts";
import type { Size } from "../../render/scene.ts";

/** In CSS pixels. */
const MAX_TILE_SIZE = 64;

/** Which part of a map is in view. Places are CSS pixels from the view's top left. */
export class Camera {
  /** In pixels. */
  view: Size = { width: 1, height: 1 };
  /** In tiles. */
  map: Size = { width: 1, height: 1 };
  pixelRatio = 1;
  private wantedSize = 0;
  /** The point of the map, in tiles, that should be in the middle. */
  private centre: Point = { x: 0, y: 0 };

  /** At least what shows the whole map, and a whole number of the screen's own pixels. */
  get tileSize(): number {
    return Math.max(1, Math.floor(this.limited(this.wantedSize) * this.pixelRatio)) / this.pixelRatio;
  }

  /** The place of the map's top left. A map that fits is centred, and a larger one leaves no gap. */
  get origin(): Point {
    const { tileSize, view, map, centre } = this;
    const along = (room: number, tiles: number, middle: number): number => {
      const spare = room - tiles * tileSize;
      return spare > 0 ? spare / 2 : clamp(room / 2 - middle * tileSize, spare, 0);
    };
    return { x: along(view.width, map.width, centre.x), y: along(view.height, map.height, centre.y) };
  }

  get middle(): Point {
    return { x: this.view.width / 2, y: this.view.height / 2 };
  }

  /** In tiles, with fractions. */
  pointAt({ x, y }: Point): Point {
    const { origin, tileSize } = this;
    return { x: (x - origin.x) / tileSize, y: (y - origin.y) / tileSize };
  }

  tileAt(place: Point): Point {
    const { x, y } = this.pointAt(place);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  /** Brings a point of the map to a place, as nearly as the edges allow. */
  put(point: Point, place = this.middle): void {
    const { middle, tileSize } = this;
    this.centre = { x: point.x + (middle.x - place.x) / tileSize, y: point.y + (middle.y - place.y) / tileSize };
  }

  /** Carries what is at `from` to `to`, enlarged by `factor`. */
  drag(from: Point, to: Point, factor = 1): void {
    const point = this.pointAt(from);
    if (factor !== 1) this.wantedSize = this.limited(this.limited(this.wantedSize) * factor);
    this.put(point, to);
  }

  /** Moves the view no further than is needed to show a tile and its neighbours. */
  reveal({ x, y }: Point): void {
    const { origin, tileSize, view } = this;
    const along = (start: number, tile: number, room: number): number =>
      clamp(start + tile * tileSize, tileSize, room - 2 * tileSize);
    this.put({ x, y }, { x: along(origin.x, x, view.width), y: along(origin.y, y, view.height) });
  }

  private limited(size: number): number {
    const whole = Math.min(this.view.width / this.map.width, this.view.height / this.map.height);
    return Math.min(MAX_TILE_SIZE, Math.max(whole, size));
  }
}
