import type { EventLog } from "../engine/events.ts";
import type { Point } from "../engine/game.ts";
import type { World } from "../engine/world.ts";
import { CanvasPainter } from "./canvas-painter.ts";
import { canvasRestorations } from "./context-loss.ts";
import { DamageFinder } from "./damage.ts";
import { EffectPlayer } from "./effect-player.ts";
import type { Frame, Painter, Palette, Scene, Size } from "./scene.ts";
import { fitViewport, scrollToCentre, type Viewport } from "./viewport.ts";

export interface DrawExtras<W extends World> {
  /** Another run, whose player is shown over this one. */
  readonly ghost?: Frame<W>;
  /** The tile to scroll to, in place of the scene's own choice. */
  readonly focus?: Point;
  /** Shows all of the level, however small that makes it. */
  readonly whole?: boolean;
  /** Draws last, over everything. */
  readonly overlay?: (painter: Painter) => void;
}

const NO_SIZE: Size = { width: 0, height: 0 };

/** In device pixels. The still layer overhangs the view by this much, so scrolling slides it and seldom redraws it. */
const OVERHANG = 320;

const SPRITES_A_FRAME = 4;

const isWithin = (offset: number, spare: number): boolean => offset >= 0 && offset <= spare;

/** Shows a scene on a canvas. What seldom changes is kept on a second one, and copied under the rest in every frame. */
export class BoardView<W extends World> {
  private readonly still = new CanvasPainter(document.createElement("canvas"));
  private readonly moving = new CanvasPainter(document.createElement("canvas"), { alpha: false });
  private readonly damage = new DamageFinder();
  private readonly effects: EffectPlayer;
  private palette: Palette;
  private space = NO_SIZE;
  private pixelRatio = 1;
  /** What the viewport was fitted to. */
  private level = NO_SIZE;
  private minTileSize = 0;
  private viewport: Viewport = { ...NO_SIZE, tileSize: 1 };
  private stillSize = NO_SIZE;
  /** Undefined while the still layer is out of date. */
  private stillStamp: number | undefined;
  private lastFrame: Frame<W> | undefined;
  private lastExtras: DrawExtras<W> | undefined;
  private readonly stopRepainting = canvasRestorations.subscribe(() => this.repaint());

  constructor(
    container: HTMLElement,
    private readonly scene: Scene<W>,
  ) {
    this.palette = scene.palette(0);
    this.effects = new EffectPlayer(scene.effects);
    this.moving.canvas.className = "board-surface";
    container.append(this.moving.canvas);
  }

  get hasEffects(): boolean {
    return this.effects.isRunning;
  }

  setPalette(palette: Palette): void {
    if (palette !== this.palette) this.stillStamp = undefined;
    this.palette = palette;
  }

  /** Sets the room that the board may fill, from the next `draw`. */
  resize(cssWidth: number, cssHeight: number, devicePixelRatio: number): void {
    if (cssWidth === this.space.width && cssHeight === this.space.height && devicePixelRatio === this.pixelRatio)
      return;
    this.space = { width: cssWidth, height: cssHeight };
    this.pixelRatio = devicePixelRatio;
    this.level = NO_SIZE;
  }

  draw(frame: Frame<W>, extras?: DrawExtras<W>): void {
    const { scene, moving } = this;
    this.lastFrame = frame;
    this.lastExtras = extras;
    this.fit(scene.size(frame.world), extras?.whole ? 0 : (scene.minTileSize?.(frame.world) ?? 0));
    this.scroll(extras?.focus ?? scene.focus?.(frame));
    this.refreshStill(frame.world);
    moving.beginOver(this.still, this.viewport);
    scene.drawMoving(moving, frame);
    if (extras?.ghost) scene.drawGhost?.(moving, extras.ghost);
    this.effects.draw(moving, frame.seconds);
    extras?.overlay?.(moving);
  }

  /** Scales a few more of the scene's sprites, for frames with time to spare, so that none causes a hitch in play. */
  prepareSprites(): void {
    this.moving.prepare(this.scene.movingSprites ?? [], SPRITES_A_FRAME);
  }

  /** Starts the effects for one tick's events. `seconds` is on the same clock as `Frame.seconds`. */
  showEvents(events: EventLog, seconds: number): void {
    this.effects.start(events, seconds);
  }

  clearEffects(): void {
    this.effects.clear();
  }

  /** The place under a pointer, in tiles and fractions of a tile. It may be outside the level. */
  tileAt(clientX: number, clientY: number): Point {
    const box = this.moving.canvas.getBoundingClientRect();
    const { width, height, tileSize } = this.viewport;
    return {
      x: (((clientX - box.left) * width) / (box.width || 1) + this.moving.scrollX) / tileSize,
      y: (((clientY - box.top) * height) / (box.height || 1) + this.moving.scrollY) / tileSize,
    };
  }

  destroy(): void {
    this.stopRepainting();
    this.moving.canvas.remove();
    // Safari is slow to free a canvas's memory unless it is emptied.
    this.sizeLayers(NO_SIZE);
  }

  /** A board that is paused gets no frames, so it draws its last one again. */
  private repaint(): void {
    this.stillStamp = undefined;
    if (this.lastFrame) this.draw(this.lastFrame, this.lastExtras);
  }

  private sizeLayers({ width, height }: Size): void {
    const { level, viewport } = this;
    const overhung = (visible: number, tiles: number): number =>
      visible && Math.min(visible + 2 * OVERHANG, tiles * viewport.tileSize);
    this.stillSize = { width: overhung(width, level.width), height: overhung(height, level.height) };
    Object.assign(this.still.canvas, this.stillSize);
    const { style } = Object.assign(this.moving.canvas, { width, height });
    style.width = `${width / this.pixelRatio}px`;
    style.height = `${height / this.pixelRatio}px`;
    this.stillStamp = undefined;
  }

  private fit(level: Size, minTileSize: number): void {
    if (level.width === this.level.width && level.height === this.level.height && minTileSize === this.minTileSize) {
      return;
    }
    this.level = { width: level.width, height: level.height };
    this.minTileSize = minTileSize;
    this.viewport = fitViewport(level, this.space, this.pixelRatio, minTileSize);
    this.sizeLayers(this.viewport);
  }

  private scroll(focus: Point | undefined): void {
    const { level, still, moving, stillSize } = this;
    const { width, height, tileSize } = this.viewport;
    moving.scrollX = scrollToCentre(focus?.x ?? 0, level.width, tileSize, width);
    moving.scrollY = scrollToCentre(focus?.y ?? 0, level.height, tileSize, height);
    const isCovered =
      isWithin(moving.scrollX - still.scrollX, stillSize.width - width) &&
      isWithin(moving.scrollY - still.scrollY, stillSize.height - height);
    if (isCovered && this.stillStamp !== undefined) return;
    this.stillStamp = undefined;
    still.scrollX = scrollToCentre(focus?.x ?? 0, level.width, tileSize, stillSize.width);
    still.scrollY = scrollToCentre(focus?.y ?? 0, level.height, tileSize, stillSize.height);
  }

  /** A whole layer takes a slow phone longer than a frame, so a dig or a piece of gold repaints only its own tiles. */
  private refreshStill(world: W): void {
    const stamp = this.scene.stillStamp(world);
    if (stamp === this.stillStamp) return;
    const draw = (painter: Painter): void => {
      painter.fill(" ", 0, 0, this.level.width, this.level.height);
      this.scene.drawStill(painter, world);
    };
    const changed = this.damage.find(this.level, this.palette, draw);
    if (this.stillStamp === undefined) {
      this.still.begin(this.palette, this.viewport.tileSize);
      draw(this.still);
    } else if (changed) this.still.repaint(changed, draw);
    this.stillStamp = stamp;
  }
}
