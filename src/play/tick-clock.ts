/** After a longer stall the game slows down rather than leaping ahead. */
const LONGEST_FRAME_MS = 100;

/** Starting half a 60 Hz frame short of a tick keeps ticks clear of frame edges, where timing noise would bunch them. */
const HALF_FRAME_MS = 1000 / 120;

/** Turns display frames of any length into ticks of one length. */
export class TickClock {
  private owedMs = 0;
  private idle = true;

  constructor(private readonly tickMs: number) {
    this.rest();
  }

  /** How far the display is from the tick before last to the last. */
  get blend(): number {
    return this.idle ? 1 : this.owedMs / this.tickMs;
  }

  /** Makes the next tick due with the next frame. */
  rest(): void {
    this.idle = true;
    this.owedMs = this.tickMs - HALF_FRAME_MS;
  }

  /** Calls `tick` as often as is due. It returns false if there was nothing to do. */
  advance(ms: number, speed: number, tick: () => boolean): void {
    this.owedMs += Math.min(ms, LONGEST_FRAME_MS) * speed;
    while (this.owedMs >= this.tickMs) {
      this.owedMs -= this.tickMs;
      this.idle = false;
      if (!tick()) this.rest();
    }
  }
}
