import { signal } from "@preact/signals";
import type { Point } from "../../engine/game.ts";
import type { World } from "../../engine/world.ts";
import type { Area } from "../../render/area.ts";
import type { BoardView } from "../../render/board-view.ts";
import type { Frame, Painter } from "../../render/scene.ts";

/** How the board is being looked at. A game's own parts can steer it and draw over it; none of this is play. */
export class Lens {
  /** Where the view rests, in place of the player. */
  readonly focus = signal<Point | undefined>(undefined);
  overlay: ((painter: Painter) => void) | undefined;
  /** Drawn over that. */
  hint: ((painter: Painter) => void) | undefined;
  /** Sees each command first, and returns true to take it. A direction that it takes repeats while it is held. */
  intercept: ((command: string) => boolean) | undefined;
  /** Told of each frame that is drawn, and of the tiles in view. */
  onDraw: ((frame: Frame<World>, view: Area) => void) | undefined;
  /** For pointers. The board sets this, and `scrolls`. */
  board: Pick<BoardView<World>, "tileAt" | "drag" | "endDrag" | "camera"> | undefined;
  readonly scrolls = signal(false);

  readonly draw = (painter: Painter): void => {
    this.overlay?.(painter);
    this.hint?.(painter);
  };

  /** Brings back a view that was dragged away. */
  follow(): void {
    if (this.board) this.board.camera.isLoose = false;
  }
}
