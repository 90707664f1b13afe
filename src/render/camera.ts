/** Which part of a level is in view, and how large. Places are in tiles, and sizes in device pixels. */
import type { Point } from "../engine/game.ts";
import { type Area, areaOf, clamp } from "./area.ts";
import { mix, type Size } from "./scene.ts";

const CAMERA = {
  /** In this time it goes about two thirds of the way that is left. */
  easeSeconds: 0.1,
  /** The lead grows with distance run, not with time, so a step back to dig hardly moves the view. */
  leadPerTile: 0.7,
  /** As a share of the view. */
  longestLead: 0.2,
  /** Tiles that always show round the player, however fast a replay runs. */
  margin: 1.5,
  /** A zoom this near its end is over. */
  zoomTolerance: 0.005,
};

export interface Aim {
  /** The tile to keep in the middle. */
  readonly tile: Point;
  readonly tileSize: number;
  /** Shows more of the way that the tile is moving. */
  readonly looksAhead?: boolean;
}

/** One of the camera's two directions. */
class Axis {
  middle = 0;
  private lead = 0;
  private last: number | undefined;

  /** `span` is the tiles in view, and `share` how much of the way to go. */
  follow(tile: number, span: number, share: number, looksAhead: boolean): void {
    const place = tile + 0.5;
    const longest = span * CAMERA.longestLead;
    const moved = place - (this.last ?? place);
    this.lead = looksAhead ? clamp(this.lead + moved * CAMERA.leadPerTile, -longest, longest) : 0;
    this.middle = mix(this.middle, place + this.lead, share);
    const slack = Math.max(0, span / 2 - 0.5 - CAMERA.margin);
    if (this.last !== undefined && looksAhead) this.middle = clamp(this.middle, place - slack, place + slack);
    this.last = looksAhead ? place : undefined;
  }

  /** A level that fits is centred, and a larger one leaves no gap. */
  keepWithin(from: number, to: number, span: number): void {
    this.middle = span >= to - from ? (from + to) / 2 : clamp(this.middle, from + span / 2, to - span / 2);
  }

  forget(): void {
    this.lead = 0;
    this.last = undefined;
  }
}

export class Camera {
  screen: Size = { width: 1, height: 1 };
  bounds: Area = areaOf(this.screen);
  /** A whole number, except during a zoom. */
  tileSize = 1;
  /** The size that the player pinched the tiles to. */
  chosenTileSize: number | undefined;
  /** Dragged away by hand. It stays there until this is cleared. */
  isLoose = false;
  private readonly across = new Axis();
  private readonly down = new Axis();
  private isPlaced = false;

  get view(): Area {
    const [width, height] = [this.screen.width / this.tileSize, this.screen.height / this.tileSize];
    return areaOf({ width, height }, this.across.middle - width / 2, this.down.middle - height / 2);
  }

  /** The next move is a jump, as to a new level. */
  cut(): void {
    this.isPlaced = this.isLoose = false;
    this.across.forget();
    this.down.forget();
  }

  /** Glides for `seconds`, the same way at any frame rate. An infinite time arrives at once. */
  move({ tile, tileSize, looksAhead = false }: Aim, seconds: number): void {
    const share = this.isPlaced ? 1 - Math.exp(-seconds / CAMERA.easeSeconds) : 1;
    this.isPlaced = true;
    const zoomLeft = (this.tileSize / tileSize) ** (1 - share);
    this.tileSize = Math.abs(zoomLeft - 1) < CAMERA.zoomTolerance ? tileSize : tileSize * zoomLeft;
    if (!this.isLoose) {
      this.across.follow(tile.x, this.screen.width / this.tileSize, share, looksAhead);
      this.down.follow(tile.y, this.screen.height / this.tileSize, share, looksAhead);
    }
    this.keepInBounds();
  }

  /** The place in the level under a pixel of the screen. */
  placeAt({ x, y }: Point): Point {
    const { left, top } = this.view;
    return { x: left + x / this.tileSize, y: top + y / this.tileSize };
  }

  /** Carries the place under one pixel to another, at a new size of tile. */
  drag(from: Point, to: Point, tileSize: number): void {
    const held = this.placeAt(from);
    if (tileSize !== this.tileSize) this.chosenTileSize = this.tileSize = tileSize;
    const under = this.placeAt(to);
    this.across.middle += held.x - under.x;
    this.down.middle += held.y - under.y;
    this.isLoose = true;
    this.keepInBounds();
  }

  private keepInBounds(): void {
    const { bounds, screen, tileSize } = this;
    this.across.keepWithin(bounds.left, bounds.right, screen.width / tileSize);
    this.down.keepWithin(bounds.top, bounds.bottom, screen.height / tileSize);
  }
}

/** For a tile that is out of view: the nearest tile's place within it, and how far away that is along each axis. */
export function pinToEdge(view: Area, tile: Point): { place: Point; beyond: Point } | undefined {
  const place = { x: clamp(tile.x, view.left, view.right - 1), y: clamp(tile.y, view.top, view.bottom - 1) };
  const beyond = { x: tile.x - place.x, y: tile.y - place.y };
  return Math.max(Math.abs(beyond.x), Math.abs(beyond.y)) > 0.75 ? { place, beyond } : undefined;
}
