import { signal } from "@preact/signals-core";
import type { Game, Level } from "../engine/game.ts";
import type { Win } from "../engine/replay.ts";
import { Timeline } from "../engine/timeline.ts";
import { isPlaying, type World } from "../engine/world.ts";
import { TickClock } from "./tick-clock.ts";

/** How fast a game that takes turns is shown, and repeats a held key. */
const TURNS_A_SECOND = 9;

export const paceOf = (game: Game): number => game.ticksPerSecond || TURNS_A_SECOND;

/** A win, ready to be played from its own seed. */
export function timelineOf<W extends World>(
  game: Game<Level, W>,
  level: Level,
  { seed, moves }: Pick<Win, "seed" | "moves">,
): Timeline<W> {
  return new Timeline(game, level, { seed, carry: game.defaultCarry }, moves);
}

/** A timeline running against the clock. By itself it plays recorded moves; `Attempt` puts a player in charge. */
export class Playback<W extends World = World> {
  /** Time shown so far, for animation. */
  seconds = 0;
  secondsSinceEnd = 0;
  readonly speed = signal(1);
  /** Counts each tick played forwards. Its events can be read as it changes. */
  readonly ticks = signal(0);
  /** Counts every move along the timeline. The world is no signal, so a view of it follows this. */
  readonly movements = signal(0);
  protected readonly clock: TickClock;
  private readonly stopped = signal(false);
  private readonly onTick = (): boolean => this.tick();

  constructor(
    readonly timeline: Timeline<W>,
    readonly ghost?: Timeline<W>,
  ) {
    this.clock = new TickClock(1000 / paceOf(timeline.game));
    ghost?.seek(timeline.position);
  }

  get world(): W {
    return this.timeline.world;
  }

  get blend(): number {
    return this.clock.blend;
  }

  /** While false, no frames are drawn. */
  get running(): boolean {
    return !this.stopped.value;
  }

  setRunning(running: boolean): void {
    this.stopped.value = !running;
  }

  /** Lets one display frame's time pass. */
  elapse(ms: number): void {
    this.seconds += ms / 1000;
    if (!isPlaying(this.world)) this.secondsSinceEnd += ms / 1000;
    this.clock.advance(ms, this.speed.peek(), this.onTick);
  }

  seek(position: number): void {
    this.timeline.seek(position);
    this.afterJump();
  }

  protected tick(): boolean {
    return this.afterStep(this.timeline.forward());
  }

  protected afterStep(stepped: boolean): boolean {
    if (!stepped) return false;
    if (this.ghost && !this.ghost.forward()) this.ghost.seek(this.ghost.position);
    this.ticks.value = this.ticks.peek() + 1;
    this.movements.value = this.movements.peek() + 1;
    return true;
  }

  protected afterJump(): void {
    this.ghost?.seek(this.timeline.position);
    this.secondsSinceEnd = 0;
    this.movements.value = this.movements.peek() + 1;
  }
}

/** All that a screen needs to run and draw a playback. */
export type Showing<W extends World = World> = Readonly<
  Pick<
    Playback<W>,
    | "timeline"
    | "ghost"
    | "world"
    | "blend"
    | "running"
    | "seconds"
    | "secondsSinceEnd"
    | "ticks"
    | "movements"
    | "elapse"
  >
>;
