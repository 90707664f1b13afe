import { signal } from "@preact/signals";
import type { Level, Point } from "../../engine/game.ts";
import type { Size } from "../../render/scene.ts";
import { Camera } from "./camera.ts";
import type { Draft } from "./draft.ts";
import { blockBetween, frameBetween, isSameTile, isWithin, lineBetween, nearestWithin, wrapping } from "./grid.ts";
import type { Brush, EditorSpec } from "./spec.ts";

const SHAPES = { line: lineBetween, frame: frameBetween, block: blockBetween };

export type Tool = "pencil" | "hand" | keyof typeof SHAPES;

interface Stroke {
  readonly start: Point;
  readonly tiles: readonly Point[];
  readonly erases: boolean;
}

/** The tools in hand, the cursor, the view and the stroke under way. It knows nothing of the page. */
export class Bench<L extends Level = Level> {
  /** A view that reads this follows the bench and its camera. */
  readonly revision = signal(0);
  tool: Tool = "pencil";
  /** Undefined for the eraser. */
  brush: Brush<L> | undefined;
  cursor: Point;
  /** Nothing is saved until it ends, so a second finger can call it off. */
  stroke: Stroke | undefined;
  /** The tile that the brush's inspector is open on. */
  inspected: Point | undefined;

  constructor(
    readonly spec: EditorSpec<L>,
    public draft: Draft<L>,
    readonly camera = new Camera(),
  ) {
    this.brush = spec.brushes[0];
    this.cursor = { x: this.size.width >> 1, y: this.size.height >> 1 };
  }

  touch(): void {
    this.revision.value = this.revision.peek() + 1;
  }

  get size(): Size {
    return this.spec.sizeOf(this.draft.level);
  }

  /** The level as it will be if the stroke ends now. */
  get preview(): L {
    const { stroke, brush, spec, size } = this;
    const { level } = this.draft;
    if (!stroke) return level;
    // Another tab can shrink the level under a stroke.
    const tiles = stroke.tiles.filter((tile) => isWithin(size, tile));
    if (stroke.erases || !brush) return (brush?.erase ?? spec.erase)(level, tiles);
    return brush.paint(level, brush.single ? [nearestWithin(size, this.cursor)] : tiles);
  }

  /** Whether a stroke is drawn out between two ends. */
  get drawsShapes(): boolean {
    return this.tool in SHAPES && !this.brush?.single;
  }

  set(changes: Partial<Pick<Bench<L>, "tool" | "brush" | "stroke" | "inspected">>): void {
    Object.assign(this, changes);
    this.touch();
  }

  /** Choosing a tile means wanting to draw, so it puts the hand away. */
  choose(brush: Brush<L> | undefined): void {
    this.set({ brush, tool: this.tool === "hand" ? "pencil" : this.tool });
  }

  begin(erases = false): void {
    this.set({ stroke: { start: this.cursor, tiles: [this.cursor], erases } });
  }

  moveTo(target: Point): void {
    const { stroke, cursor, size, tool } = this;
    const end = nearestWithin(size, target);
    if (isSameTile(end, cursor)) return;
    this.cursor = end;
    if (stroke) {
      const isFreehand = tool === "pencil" || tool === "hand";
      const tiles = isFreehand ? [...stroke.tiles, ...lineBetween(cursor, end)] : SHAPES[tool](stroke.start, end);
      this.stroke = { ...stroke, tiles };
    }
    this.touch();
  }

  /** Moves the cursor, and the view with it. */
  goTo(target: Point): void {
    this.moveTo(target);
    this.camera.reveal(this.cursor);
    this.touch();
  }

  end(): void {
    if (!this.stroke) return;
    const inspects = this.brush?.Inspector && !this.stroke.erases;
    this.draft.change(this.preview);
    this.set({ stroke: undefined, inspected: inspects ? this.cursor : undefined });
  }

  /** Zooms on the cursor, which is where the work is. */
  zoom(factor: number): void {
    const { camera, cursor } = this;
    camera.drag(camera.middle, camera.middle, factor);
    if (factor > 1) camera.put({ x: cursor.x + 0.5, y: cursor.y + 0.5 });
    this.touch();
  }

  shift(step: Point): void {
    const { spec, draft, size } = this;
    draft.change(spec.reshape(draft.level, size, wrapping(size, step)));
  }

  resize(size: Size): void {
    const { spec, draft } = this;
    const drop = spec.standsOnFloor ? size.height - this.size.height : 0;
    draft.change(spec.reshape(draft.level, size, ({ x, y }) => ({ x, y: y + drop })));
  }
}
