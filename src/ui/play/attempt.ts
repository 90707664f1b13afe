import { Action, isDirection, type Level } from "../../engine/game.ts";
import type { Move } from "../../engine/script.ts";
import { Timeline } from "../../engine/timeline.ts";
import { isPlaying, Status, statusOf, type World } from "../../engine/world.ts";
import type { PressTarget } from "../../input/bindings.ts";
import { Controls } from "../../input/controls.ts";
import type { AppGame } from "../app-game.ts";
import { Playback, paceOf } from "./playback.ts";
import type { Run } from "./run.ts";

/** `card` and `held` both wait for the player: one before the level, the other after taking moves back. */
export type Phase = "card" | "held" | "playing" | "rewinding" | "ending" | "ended";

/** Time for the last animation to play. */
const ENDING_SECONDS = 1.4;
const REWIND_TICKS = 2;
/** Below this pace a tick is a whole square, and a tap must be told from a hold. */
const STEPWISE_PACE = 30;
const REPEAT_AFTER_MS = 170;
/** For a held command that is not a move, such as undo. */
const ECHO_AFTER_MS = 350;
const ECHO_EVERY_MS = 80;

/** A level with the player at the controls. It knows nothing of the page. */
export class Attempt<L extends Level = Level, W extends World = World> extends Playback<W> implements PressTarget {
  phase: Phase = "card";
  paused = false;
  assisted: boolean;
  /** True while recorded moves play by themselves: a hint, or a walk to a tapped square. */
  following = false;
  /** Set while a game's own dialog is open. Followed moves and the results wait for it. */
  heldUp = false;
  /** Sees each command first, and returns true to take it. For a game's own parts. */
  intercept: ((command: string) => boolean) | undefined;
  /** Gets the commands that are not about the level itself, such as `restart`. */
  onCommand: (command: string) => void = () => {};
  readonly controls = new Controls();
  private thinkingSeconds = 0;
  private rewindSource: string | undefined;
  private echo: { readonly source: string; readonly command: string; dueMs: number } | undefined;
  private readonly stepwise: boolean;

  constructor(
    readonly app: AppGame<L, W>,
    readonly run: Run<L>,
  ) {
    super(app.game, run.level, run.start, run.resume?.moves);
    this.assisted = run.assisted;
    this.stepwise = paceOf(app.game) < STEPWISE_PACE;
    if (this.stepwise) this.controls.repeatAfterMs = REPEAT_AFTER_MS;
    if (run.ghost) this.ghost = new Timeline(app.game, run.level, run.start, run.ghost.moves);
    if (run.resume) {
      this.seek(this.timeline.length);
      this.thinkingSeconds = run.resume.seconds;
      this.paused = true;
      if (this.timeline.length > 0) this.phase = isPlaying(this.world) ? "playing" : "ended";
    }
  }

  override get running(): boolean {
    return !this.paused && super.running;
  }

  get takesTurns(): boolean {
    return this.app.game.ticksPerSecond === 0;
  }

  get won(): boolean {
    return statusOf(this.world) === Status.Won;
  }

  get canRewind(): boolean {
    return this.app.takeBack === "rewind" && this.run.mode !== "arcade";
  }

  /** Counted in ticks where the game has a clock of its own. */
  get playedSeconds(): number {
    return this.takesTurns ? this.thinkingSeconds : this.timeline.position / this.app.game.ticksPerSecond;
  }

  press(source: string, command: string, echoMs = ECHO_AFTER_MS): void {
    if (this.paused) return;
    const echo = { source, command, dueMs: echoMs };
    this.echo = undefined;
    if (command === "pause") this.setPaused(true);
    else if (this.intercept?.(command)) {
      if (isDirection(this.app.game.actions.indexOf(command))) this.echo = echo;
    } else if (command === "rewind") this.startRewind(source);
    else if (command === "undo" || command === "redo") {
      this.takeBack(command);
      this.echo = echo;
    } else if (command === this.app.giveUpAction && this.run.mode !== "arcade") this.onCommand("restart");
    else if (this.app.game.actions.includes(command)) this.act(source, command);
    else this.onCommand(command);
  }

  release(source: string): void {
    this.controls.release(source);
    if (source === this.echo?.source) this.echo = undefined;
    if (source !== this.rewindSource) return;
    this.rewindSource = undefined;
    this.enter("held");
  }

  /** A press and its release, as from a button that is clicked. */
  tap(command: string): void {
    this.press("tap", command);
    this.release("tap");
  }

  /** Leaves the level card. */
  begin(): void {
    if (this.phase === "card" || this.phase === "held") this.enter("playing");
  }

  /** Lets go of every key and stops following, as when a dialog takes the player's attention. */
  halt(): void {
    if (this.rewindSource) this.release(this.rewindSource);
    this.echo = undefined;
    this.controls.releaseAll();
    this.stopFollowing();
  }

  setPaused(paused: boolean): void {
    if (paused === this.paused) return;
    this.halt();
    this.paused = paused;
    this.changed.signal();
  }

  /** Plays moves by themselves from here, until the player presses something. */
  follow(moves: readonly Move[]): void {
    if (!isPlaying(this.world)) return;
    this.controls.releaseAll();
    this.dropFutileTurn();
    this.timeline.record(moves);
    this.following = true;
    this.enter("playing");
  }

  override elapse(ms: number): void {
    this.controls.elapse(ms);
    const { echo } = this;
    if (echo) echo.dueMs -= ms;
    if (echo && echo.dueMs <= 0) this.press(echo.source, echo.command, ECHO_EVERY_MS);
    // A quick player is never kept waiting for the last move's animation.
    if (this.takesTurns && this.controls.hasNewPress) this.clock.rest();
    super.elapse(ms);
    if (this.phase === "playing" || this.phase === "held") this.thinkingSeconds += ms / 1000;
    if (this.phase === "card" && this.seconds >= (this.app.cardSeconds ?? Number.POSITIVE_INFINITY)) this.begin();
    const hasLingered = this.secondsSinceEnd >= (this.app.endingSeconds ?? ENDING_SECONDS);
    if (this.phase === "ending" && hasLingered && !this.heldUp) this.enter("ended");
  }

  protected override tick(): boolean {
    if (this.heldUp) return false;
    if (this.phase === "rewinding") {
      this.seek(this.timeline.position - REWIND_TICKS);
      return true;
    }
    if (this.phase !== "playing" || !this.afterStep(this.following ? this.timeline.forward() : this.playNext())) {
      this.stopFollowing();
      return false;
    }
    if (this.speed < 1) this.assisted = true;
    if (!isPlaying(this.world)) {
      this.following = false;
      this.enter("ending");
    } else if (this.stepwise) this.changed.signal();
    return true;
  }

  private playNext(): boolean {
    const command = this.controls.next();
    if (command === undefined) return !this.takesTurns && this.timeline.play(Action.Wait);
    this.dropFutileTurn();
    return this.timeline.play(this.app.game.actions.indexOf(command));
  }

  /** Left until the next move, so that a bump can still be seen and heard. */
  private dropFutileTurn(): void {
    const { count, kind } = this.world.events;
    if (count !== 1 || !this.app.futileEvents?.includes(kind[0])) return;
    this.seek(this.timeline.position - 1);
    this.timeline.record([]);
  }

  private act(source: string, command: string): void {
    if (!isPlaying(this.world) || this.phase === "rewinding") return;
    // The key that leaves the card also steers, but must not dig or cost a man.
    const onlyBegins = this.phase === "card" && this.app.cardSeconds !== undefined;
    if (!onlyBegins || isDirection(this.app.game.actions.indexOf(command))) this.controls.press(source, command);
    this.stopFollowing();
    this.begin();
  }

  private startRewind(source: string): void {
    if (!this.canRewind || this.won || this.timeline.position === 0) return;
    this.halt();
    this.rewindSource = source;
    this.assisted = true;
    this.enter("rewinding");
  }

  private takeBack(command: "undo" | "redo"): void {
    if (this.app.takeBack !== "undo" || this.won || this.phase === "card") return;
    this.halt();
    this.dropFutileTurn();
    this.timeline[command]();
    this.afterJump();
    this.enter(isPlaying(this.world) ? "held" : "ending");
  }

  private stopFollowing(): void {
    if (!this.following) return;
    this.following = false;
    this.timeline.record([]);
    this.changed.signal();
  }

  private enter(phase: Phase): void {
    this.phase = phase;
    this.changed.signal();
  }
}
