/** Presses that came faster than the ticks wait their turn, but not so many that play lags behind the fingers. */
const MAX_WAITING = 3;

const DIRECTIONS = new Set(["left", "right", "up", "down"]);

const LEAN = "lean-";

/** The command for the lesser half of a diagonal. It moves nobody by itself. */
export const leaningTo = (direction: string): string => LEAN + direction;

export const isLeaning = (command: string): boolean => command.startsWith(LEAN);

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
  private lean: { readonly source: string; readonly direction: string } | undefined;
  private coasting: string | undefined;

  /** `source` names the key or finger, so that it can be released. */
  press(source: string, command: string): void {
    this.release(source);
    if (isLeaning(command)) {
      this.lean = { source, direction: command.slice(LEAN.length) };
      return;
    }
    const isDirection = DIRECTIONS.has(command);
    const stops = this.keepMoving && command === this.coasting;
    this.coasting = this.keepMoving && isDirection && !stops ? command : undefined;
    if (stops) return;
    if (isDirection) this.held.push({ source, command, heldMs: 0 });
    if (this.waiting.length < MAX_WAITING) this.waiting.push(command);
  }

  release(source: string): void {
    this.held = this.held.filter((press) => press.source !== source);
    if (source === this.lean?.source) this.lean = undefined;
  }

  releaseAll(): void {
    this.held = [];
    this.waiting = [];
    this.lean = undefined;
    this.coasting = undefined;
  }

  /** A direction that is still held under the latest. */
  get older(): string | undefined {
    return this.held.at(-2)?.command;
  }

  get leaning(): string | undefined {
    return this.lean?.direction;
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
