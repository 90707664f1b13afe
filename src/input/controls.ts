/** Presses that came faster than the ticks wait their turn, but not so many that play lags behind the fingers. */
const MAX_WAITING = 3;

const DIRECTIONS = new Set(["left", "right", "up", "down"]);

interface Press {
  readonly source: string;
  readonly command: string;
  heldMs: number;
}

/**
 * Gathers presses from keys, fingers and gamepads into one command a tick. Of two held directions the later wins,
 * a press shorter than a tick still counts, and anything but a direction acts once for each press.
 */
export class Controls {
  /** How long a direction is held before it repeats. Games that move a whole square a tick need it to tell a tap. */
  repeatAfterMs = 0;
  /** A direction carries on after it is let go, until it is pressed again or something else is. */
  keepMoving = false;
  private held: Press[] = [];
  private waiting: string[] = [];
  private coasting: string | undefined;

  /** `source` names the key or finger, so that it can be released. */
  press(source: string, command: string): void {
    this.release(source);
    const isDirection = DIRECTIONS.has(command);
    const stops = this.keepMoving && command === this.coasting;
    this.coasting = this.keepMoving && isDirection && !stops ? command : undefined;
    if (stops) return;
    if (isDirection) this.held.push({ source, command, heldMs: 0 });
    if (this.waiting.length < MAX_WAITING) this.waiting.push(command);
  }

  release(source: string): void {
    this.held = this.held.filter((press) => press.source !== source);
  }

  releaseAll(): void {
    this.held = [];
    this.waiting = [];
    this.coasting = undefined;
  }

  get hasNewPress(): boolean {
    return this.waiting.length > 0;
  }

  elapse(ms: number): void {
    for (const press of this.held) press.heldMs += ms;
  }

  /** The command for the next tick, if any. */
  next(): string | undefined {
    if (this.waiting.length > 0) return this.waiting.shift();
    const latest = this.held.at(-1);
    if (!latest) return this.coasting;
    return latest.heldMs >= this.repeatAfterMs ? latest.command : undefined;
  }
}
