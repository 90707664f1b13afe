import { signal } from "@preact/signals";
import type { Point } from "../../engine/game.ts";
import type { Painter } from "../../render/scene.ts";

/** How the board is being looked at. A game's own parts can steer it and draw over it; none of this is play. */
export class Lens {
  /** Where the view rests, in place of the player. */
  readonly focus = signal<Point | undefined>(undefined);
  overlay: ((painter: Painter) => void) | undefined;
  /** The place under a pointer, in tiles. The board sets this. */
  tileAt: ((clientX: number, clientY: number) => Point) | undefined;
  /** Sees each command first, and returns true to take it. A direction that it takes repeats while it is held. */
  intercept: ((command: string) => boolean) | undefined;
}
