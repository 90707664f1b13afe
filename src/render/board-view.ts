import type { EventLog } from "../engine/events.ts";
import type { Point } from "../engine/game.ts";
import type { World } from "../engine/world.ts";
import { type Area, areaOf, clamp, contains, sizeOfArea, union } from "./area.ts";
import { Camera } from "./camera.ts";
import { CanvasPainter } from "./canvas-painter.ts";
import { canvasRestorations } from "./context-loss.ts";
import { EffectPlayer } from "./effect-player.ts";
import type { Frame, Painter, Palette, Scene, Size } from "./scene.ts";
import { StillLayer } from "./still-layer.ts";
import { fitViewport, type Viewport } from "./viewport.ts";

export interface DrawExtras<W extends World> {
  /** Another run, whose player is shown over this one. */
  readonly ghost?: Frame<W>;
  /** The tile to scroll to, in place of the scene's own choice. */
  readonly focus?: Point;
  /** Somebody is playing, so the scene's aids are drawn. */
  readonly aids?: boolean;
  /** Never scrolls, however small that makes the level. */
  readonly whole?: boolean;
  /** Zooms out to all of the level for now. */
  readonly standsBack?: boolean;
  /** Seconds for the camera to glide. Without them it jumps. */
  readonly glide?: number;
  /** Draws last, over everything. */
  readonly overlay?: (painter: Painter) => void;
}

const NO_SIZE: Size = { width: 0, height: 0 };
const ORIGIN: Point = { x: 0, y: 0 };
const SPRITES_A_FRAME = 4;

/** Shows a scene on a canvas, through a camera. In every frame a still layer is copied under what moves. */
export class BoardView<W extends World> {
  readonly camera = new Camera();
  private readonly moving = new CanvasPainter(document.createElement("canvas"), { alpha: false });
  private readonly effects: EffectPlayer;
  /** One for the whole level and one for close up, so that going between them paints nothing afresh. */
  private layers: { whole?: StillLayer<W>; close?: StillLayer<W> } = {};
  private palette: Palette;
  private space = NO_SIZE;
  private pixelRatio = 1;
  private minTileSize = 0;
  private viewport: Viewport = fitViewport(this.camera.screen, NO_SIZE, 1, 0);
  private isFitted = false;
  private isNewLevel = true;
  private last: [Frame<W>, DrawExtras<W>] | undefined;
  private readonly stopRepainting = canvasRestorations.subscribe(() => this.repaint());

  constructor(
    container: HTMLElement,
    private readonly scene: Scene<W>,
  ) {
    this.palette = scene.palette(0);
    this.effects = new EffectPlayer(scene.effects);
    container.append(this.moving.canvas);
  }

  get canvas(): HTMLCanvasElement {
    return this.moving.canvas;
  }

  get hasEffects(): boolean {
    return this.effects.isRunning;
  }

  /** Whether the level is too large for its room. */
  get scrolls(): boolean {
    return this.viewport.tileSize > this.viewport.wholeTileSize;
  }

  setPalette(palette: Palette): void {
    if (palette !== this.palette) this.dropLayers();
    this.palette = palette;
  }

  /** Sets the room that the board may fill, from the next `draw`. */
  resize(cssWidth: number, cssHeight: number, devicePixelRatio: number): void {
    this.space = { width: cssWidth, height: cssHeight };
    this.pixelRatio = devicePixelRatio;
    this.isFitted = false;
  }

  /** The next frame has nothing to do with the last. */
  startLevel(): void {
    this.isNewLevel = true;
    this.effects.clear();
    this.camera.cut();
  }

  draw(frame: Frame<W>, extras: DrawExtras<W> = {}): void {
    const { scene, moving, camera } = this;
    this.last = [frame, extras];
    this.fit(frame.world, extras.whole ? 0 : (scene.minTileSize?.(frame.world) ?? 0));
    this.aim(frame, extras);
    const { view, tileSize } = camera;
    const layer = Number.isInteger(tileSize) ? this.layerAt(tileSize) : this.layerToStretch(view);
    layer.refresh(frame.world, view);
    moving.beginOver(layer.painter, view, tileSize);
    if (extras.aids) scene.drawAids?.(moving, frame);
    if (extras.ghost && scene.isGhostBehind) scene.drawGhost?.(moving, extras.ghost);
    scene.drawMoving(moving, frame);
    if (extras.ghost && !scene.isGhostBehind) scene.drawGhost?.(moving, extras.ghost);
    this.effects.draw(moving, frame.seconds);
    if (this.scrolls) scene.drawEdges?.(moving, frame, view);
    extras.overlay?.(moving);
  }

  /** For frames with time to spare: paints and scales a little more of what play will need, so that it has no hitch. */
  prepare(world: W): void {
    // In mid-pinch the size is still changing.
    if (!Number.isInteger(this.closeTileSize)) return;
    const close = this.layerAt(this.closeTileSize);
    if (!close.covers(this.camera.view)) close.refresh(world, this.camera.view);
    for (const layer of Object.values(this.layers))
      layer.painter.sprites.prepare(this.scene.movingSprites ?? [], SPRITES_A_FRAME);
  }

  /** Starts the effects for one tick's events. `seconds` is on the same clock as `Frame.seconds`. */
  showEvents(events: EventLog, seconds: number): void {
    this.effects.start(events, seconds);
  }

  /** The place under a point of the window, in tiles and fractions of a tile. It may be outside the level. */
  tileAt(point: Point): Point {
    return this.camera.placeAt(this.pixelAt(point));
  }

  /** Carries what is under one point of the window to another, and enlarges it by a factor. */
  drag(from: Point, to: Point, factor = 1): void {
    this.camera.drag(this.pixelAt(from), this.pixelAt(to), this.limited(this.camera.tileSize * factor));
  }

  /** Settles on a size of tile that can be drawn sharp. */
  endDrag(): void {
    const { camera } = this;
    const settled = Math.round(camera.chosenTileSize ?? this.viewport.tileSize);
    camera.chosenTileSize = settled === this.viewport.tileSize ? undefined : settled;
  }

  destroy(): void {
    this.stopRepainting();
    this.dropLayers();
    this.canvas.remove();
    this.sizeCanvas(NO_SIZE);
  }

  private get closeTileSize(): number {
    return this.limited(this.camera.chosenTileSize ?? this.viewport.tileSize);
  }

  private limited(tileSize: number): number {
    return clamp(tileSize, this.viewport.wholeTileSize, this.viewport.maxTileSize);
  }

  private pixelAt({ x, y }: Point): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    return { x: (x - left) * this.pixelRatio, y: (y - top) * this.pixelRatio };
  }

  /** A board that is paused gets no frames, so it draws its last one again. */
  private repaint(): void {
    this.dropLayers();
    if (this.last) this.draw(...this.last);
  }

  /** Within a level the bounds only grow, so that a floor which falls away does not move the view. */
  private fit(world: W, minTileSize: number): void {
    const { camera, scene } = this;
    const extent = scene.extent?.(world) ?? areaOf(scene.size(world));
    const hasGrown = !contains(camera.bounds, extent);
    if (hasGrown || (this.isNewLevel && !contains(extent, camera.bounds))) {
      camera.bounds = this.isNewLevel ? extent : union(camera.bounds, extent);
      this.dropLayers();
    } else if (this.isFitted && minTileSize === this.minTileSize) {
      this.isNewLevel = false;
      return;
    }
    if (this.isNewLevel || minTileSize !== this.minTileSize) camera.chosenTileSize = undefined;
    this.viewport = fitViewport(sizeOfArea(camera.bounds), this.space, this.pixelRatio, minTileSize);
    this.minTileSize = minTileSize;
    this.isFitted = true;
    this.isNewLevel = false;
  }

  private aim(frame: Frame<W>, { focus, standsBack, glide = Number.POSITIVE_INFINITY }: DrawExtras<W>): void {
    const { camera, scene, viewport } = this;
    const screen = camera.chosenTileSize === undefined ? viewport : viewport.room;
    if (screen !== camera.screen) this.sizeCanvas(screen);
    const aim = {
      tile: focus ?? scene.focus?.(frame) ?? ORIGIN,
      tileSize: standsBack ? viewport.wholeTileSize : this.closeTileSize,
      looksAhead: scene.looksAhead && !focus,
    };
    // A level that fits takes a new size at once, as its canvas does.
    camera.move(aim, this.scrolls || screen === viewport.room ? glide : Number.POSITIVE_INFINITY);
  }

  private sizeCanvas(screen: Size): void {
    const { width, height } = screen;
    const { style } = Object.assign(this.canvas, { width, height });
    style.width = `${width / this.pixelRatio}px`;
    style.height = `${height / this.pixelRatio}px`;
    this.camera.screen = screen;
  }

  private layerAt(tileSize: number): StillLayer<W> {
    const name = tileSize === this.viewport.wholeTileSize ? "whole" : "close";
    const known = this.layers[name];
    if (known?.tileSize === tileSize) return known;
    known?.destroy();
    const layer = new StillLayer(this.scene, this.camera.bounds, this.palette, tileSize);
    this.layers[name] = layer;
    return layer;
  }

  /** In the middle of a zoom, a picture that is already painted will do. */
  private layerToStretch(view: Area): StillLayer<W> {
    const { close } = this.layers;
    return close?.covers(view) ? close : this.layerAt(this.viewport.wholeTileSize);
  }

  private dropLayers(): void {
    for (const layer of Object.values(this.layers)) layer.destroy();
    this.layers = {};
  }
}
