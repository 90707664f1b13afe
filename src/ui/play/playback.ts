import { Beacon } from "../../engine/beacon.ts";
import type { Game, Level, Point, Start } from "../../engine/game.ts";
import type { Win } from "../../engine/replay.ts";
import type { Move } from "../../engine/script.ts";
import { Timeline } from "../../engine/timeline.ts";
import { isPlaying, type World } from "../../engine/world.ts";
import type { DrawExtras } from "../../render/board-view.ts";
import { TickClock } from "./tick-clock.ts";

/** How fast a game that takes turns is shown, and repeats a held key. */
const TURNS_A_SECOND = 9;

export const paceOf = (game: Game): number => game.ticksPerSecond || TURNS_A_SECOND;

/** A timeline running against the clock. By itself it plays recorded moves; `Attempt` puts a player in charge. */
export class Playback<W extends World = World> {
  readonly timeline: Timeline<W>;
  ghost: Timeline<W> | undefined;
  speed = 1;
  /** Time shown so far, for animation. */
  seconds = 0;
  secondsSinceEnd = 0;
  /** Signals each tick played forwards, while its events can be read. */
  readonly ticked = new Beacon();
  /** Signals any move along the timeline. */
  readonly moved = new Beacon();
  /** Signals what menus care about, such as pausing. */
  readonly changed = new Beacon();
  /** Read in every frame, so a game's own parts can steer the view or draw over it. */
  view: Omit<DrawExtras<W>, "ghost"> = {};
  /** The place under a pointer, in tiles. The board sets this. */
  tileAt: ((clientX: number, clientY: number) => Point) | undefined;
  protected readonly clock: TickClock;
  private stopped = false;
  private readonly onTick = (): boolean => this.tick();

  constructor(game: Game<Level, W>, level: Level, start: Start, moves: readonly Move[] = []) {
    this.timeline = new Timeline(game, level, start, moves);
    this.clock = new TickClock(1000 / paceOf(game));
  }

  static of<W extends World>(game: Game<Level, W>, level: Level, win: Pick<Win, "seed" | "moves">): Playback<W> {
    return new Playback(game, level, { seed: win.seed, carry: game.defaultCarry }, win.moves);
  }

  get world(): W {
    return this.timeline.world;
  }

  get blend(): number {
    return this.clock.blend;
  }

  /** While false, no frames are drawn. */
  get running(): boolean {
    return !this.stopped;
  }

  setRunning(running: boolean): void {
    this.stopped = !running;
    this.changed.signal();
  }

  /** Lets one display frame's time pass. */
  elapse(ms: number): void {
    this.seconds += ms / 1000;
    if (!isPlaying(this.world)) this.secondsSinceEnd += ms / 1000;
    this.clock.advance(ms, this.speed, this.onTick);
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
    this.ticked.signal();
    this.moved.signal();
    return true;
  }

  protected afterJump(): void {
    this.ghost?.seek(this.timeline.position);
    this.secondsSinceEnd = 0;
    this.moved.signal();
  }
}
