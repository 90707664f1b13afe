import type { EventLog } from "../engine/events.ts";
import { ART_SIZE, type Effect, type Painter } from "./scene.ts";

/** A flood of events is cut short, as effects only decorate. */
const MAX_RUNNING = 96;

interface Running {
  readonly effect: Effect;
  readonly x: number;
  readonly y: number;
  readonly startedAt: number;
}

/** Plays the short animations that events set off. */
export class EffectPlayer {
  private readonly running: Running[] = [];

  constructor(private readonly effects: Readonly<Record<number, Effect>>) {}

  get isRunning(): boolean {
    return this.running.length > 0;
  }

  start(events: EventLog, seconds: number): void {
    for (let index = 0; index < events.count && this.running.length < MAX_RUNNING; index++) {
      const effect = this.effects[events.kind[index]];
      if (effect) this.running.push({ effect, x: events.x[index], y: events.y[index], startedAt: seconds });
    }
  }

  clear(): void {
    this.running.length = 0;
  }

  /** Draws each effect as it is at `seconds`, and drops those that are over. */
  draw(painter: Painter, seconds: number): void {
    let kept = 0;
    for (const running of this.running) {
      const { effect, x, y, startedAt } = running;
      const age = (seconds - startedAt) / effect.seconds;
      // An effect from far in the future means that the clock was set back.
      if (Math.abs(age) >= 1) continue;
      this.running[kept++] = running;
      const progress = Math.max(0, age);
      const art = effect.frames[Math.floor(progress * effect.frames.length)];
      const left = x + (1 - art[0].length / ART_SIZE) / 2;
      const top = y + (1 - art.length / ART_SIZE) / 2;
      painter.sprite(art, left, top - (effect.rise ?? 0) * progress);
    }
    this.running.length = kept;
  }
}
