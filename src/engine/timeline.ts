import { Action, advance, type Game, type Level, type Start } from "./game.ts";
import type { Move } from "./script.ts";
import { isPlaying, type World } from "./world.ts";

/** Past this, every other snapshot is dropped: going back gets slower, but memory stays flat. */
export const MAX_SNAPSHOT_BYTES = 1 << 20;

/** A level in play with its whole history. Undo, rewind, scrubbing and saving are all moves along it. */
export class Timeline<W extends World = World> {
  readonly world: W;
  /** The world a tick earlier, to draw motion from. */
  readonly previous: W;
  /** Ticks played so far. Any recorded beyond it can be redone. */
  position = 0;
  private readonly actions: number[] = [];
  private readonly replies = new Map<number, string>();
  /** Ticks that are undone together with the one before. */
  private readonly joined = new Set<number>();
  /** Whether the world shows a futile tick, which is no part of the history. */
  private strayed = false;
  /** The buffer at every `spacing` ticks. */
  private snapshots: Uint8Array[];
  private spacing = 32;

  /** Starts at the beginning, with `moves` recorded ahead. */
  constructor(
    readonly game: Game<Level, W>,
    level: Level,
    start: Start,
    moves: readonly Move[] = [],
  ) {
    this.world = game.createWorld(level, start);
    this.previous = game.createWorld(level, start);
    this.snapshots = [this.world.bytes.slice()];
    this.record(moves);
  }

  get length(): number {
    return this.actions.length;
  }

  /** The action that `forward` would play. */
  get upcoming(): number | undefined {
    return this.actions[this.position];
  }

  get snapshotBytes(): number {
    return this.snapshots.length * this.world.bytes.length;
  }

  /** Replaces everything after the present with moves that `forward` will play. `asOne` makes them one step to undo. */
  record(moves: readonly Move[], asOne = false): void {
    this.dropFuture();
    for (const { action, ticks, reply } of moves) {
      for (let tick = 0; tick < ticks; tick++) {
        if (asOne && this.length > this.position) this.joined.add(this.length);
        this.append(action, reply);
      }
    }
  }

  /**
   * Plays a new action, in place of anything that could have been redone. One that turns out futile, such as a step
   * into a wall, can be seen and heard until the next, but is not kept and replaces nothing.
   */
  play(action: number, reply?: string, wasFutile?: (world: W) => boolean): boolean {
    if (!isPlaying(this.world)) return false;
    this.step(action, reply);
    this.strayed = wasFutile?.(this.world) ?? false;
    if (this.strayed) return true;
    this.dropFuture();
    this.append(action, reply);
    this.moveOn();
    return true;
  }

  /** Plays the next recorded tick, if there is one. */
  forward(): boolean {
    if (this.position === this.length || !isPlaying(this.world)) return false;
    this.step(this.actions[this.position], this.replies.get(this.position));
    this.moveOn();
    return true;
  }

  seek(position: number): void {
    this.forgetStray();
    const target = Math.max(0, Math.min(position, this.length));
    const nearest = Math.min(Math.floor(target / this.spacing), this.snapshots.length - 1);
    if (target < this.position || nearest * this.spacing > this.position) {
      this.world.bytes.set(this.snapshots[nearest]);
      this.position = nearest * this.spacing;
    }
    while (this.position < target && this.forward());
    this.previous.bytes.set(this.world.bytes);
    this.world.events.count = 0;
  }

  /** Goes back to just before the player's latest move. */
  undo(): void {
    let target = this.position - 1;
    while (target >= 0 && !this.isDecision(target)) target--;
    if (target >= 0) this.seek(target);
  }

  redo(): void {
    let target = this.position + 1;
    while (target < this.length && !this.isDecision(target)) target++;
    this.seek(target);
  }

  /** The moves up to the present. */
  moves(): Move[] {
    return this.movesBetween(0, this.position);
  }

  /** The moves that could be redone. */
  movesAhead(): Move[] {
    return this.movesBetween(this.position, this.length);
  }

  /** It runs at every save in mid-play, so it allocates by the move and not by the tick. */
  private movesBetween(start: number, end: number): Move[] {
    const moves: Move[] = [];
    for (let from = start, to = start; from < end; from = to) {
      const [action, reply] = [this.actions[from], this.replies.get(from)];
      do to++;
      while (to < end && reply === undefined && this.actions[to] === action);
      moves.push({ action, ticks: to - from, ...(reply !== undefined && { reply }) });
    }
    return moves;
  }

  private step(action: number, reply: string | undefined): void {
    this.forgetStray();
    this.previous.bytes.set(this.world.bytes);
    advance(this.game, this.world, action, reply);
  }

  private moveOn(): void {
    if (++this.position === this.snapshots.length * this.spacing) this.takeSnapshot();
  }

  private forgetStray(): void {
    if (this.strayed) this.world.bytes.set(this.previous.bytes);
    this.strayed = false;
  }

  /** A reply belongs to the move that asked for it, and against the clock waiting is no move at all. */
  isDecision(tick: number): boolean {
    const action = this.actions[tick];
    if (action === this.game.replyAction || this.joined.has(tick)) return false;
    return action !== Action.Wait || this.game.ticksPerSecond === 0;
  }

  private append(action: number, reply: string | undefined): void {
    if (action === this.game.replyAction) this.replies.set(this.length, reply ?? "");
    this.actions.push(action);
  }

  private dropFuture(): void {
    if (this.position === this.length) return;
    this.actions.length = this.position;
    for (const byTick of [this.replies, this.joined]) {
      for (const tick of byTick.keys()) if (tick >= this.position) byTick.delete(tick);
    }
    this.snapshots.length = Math.floor(this.position / this.spacing) + 1;
  }

  private takeSnapshot(): void {
    this.snapshots.push(this.world.bytes.slice());
    if (this.snapshotBytes <= MAX_SNAPSHOT_BYTES) return;
    this.snapshots = this.snapshots.filter((_, index) => index % 2 === 0);
    this.spacing *= 2;
  }
}
