import type { Point } from "../../../engine/game.ts";
import type { Lens } from "../../play/lens.ts";

const ZOOM_PER_WHEEL_PIXEL = 0.995;
/** A wheel never lets go, so it is taken to have after this long. */
const WHEEL_REST_MS = 150;

const midpoint = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y) || 1;

export const pointOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });

/** Fingers that have taken hold of the view. One scrolls it, and two also zoom it. */
export class Grip {
  private readonly fingers = new Map<number, Point>();
  private wheelTimer: number | undefined;

  constructor(private readonly lens: Lens) {}

  get isHeld(): boolean {
    return this.fingers.size > 0;
  }

  add(finger: number, at: Point): void {
    this.fingers.set(finger, at);
  }

  move(finger: number, to: Point): void {
    const from = this.fingers.get(finger);
    if (!from) return;
    const other = [...this.fingers.values()].find((place) => place !== from);
    this.fingers.set(finger, to);
    if (!other) this.lens.board?.drag(from, to);
    else this.lens.board?.drag(midpoint(from, other), midpoint(to, other), distance(to, other) / distance(from, other));
  }

  remove(finger: number): void {
    if (this.fingers.delete(finger) && !this.isHeld) this.lens.board?.endDrag();
  }

  /** A pinch on a trackpad comes as a wheel with Ctrl. */
  readonly onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const at = pointOf(event);
    if (event.ctrlKey) this.lens.board?.drag(at, at, ZOOM_PER_WHEEL_PIXEL ** event.deltaY);
    else this.lens.board?.drag(at, { x: at.x - event.deltaX, y: at.y - event.deltaY });
    clearTimeout(this.wheelTimer);
    this.wheelTimer = window.setTimeout(() => this.lens.board?.endDrag(), WHEEL_REST_MS);
  };
}
