import { signal } from "@preact/signals-core";
import { Action, isDirection, type Level, type Start } from "../engine/game.ts";
import type { Move } from "../engine/script.ts";
import type { Timeline } from "../engine/timeline.ts";
import { isPlaying, Status, statusOf, type World } from "../engine/world.ts";
import { Controls, isLeaning } from "../input/controls.ts";
import { identityOf } from "../library/game-levels.ts";
import type { Settings } from "../storage/settings.ts";
import type { Hint } from "./hints.ts";
import { ASSISTS, MODES, type MoveSource } from "./modes.ts";
import { Playback, paceOf, type Showing, timelineOf } from "./playback.ts";
import type { PlayRules } from "./rules.ts";
import type { Run, Take } from "./run.ts";
import type { Steering } from "./steering.ts";

/** `card` and `held` both wait for the player: one before the level, the other in the middle of it. */
export type Phase = "card" | "held" | "playing" | "rewinding" | "ending" | "ended";

/** What a level can be made to wait for, besides the player. */
export type Holdup = "notice" | "solver";

/** Time for the last animation to play. */
const ENDING_SECONDS = 1.4;
const BEFORE_DEATH_SECONDS = 2;
/** Turns go by too quickly to learn from. */
const TEACHING_SPEED = 0.4;
const REWIND_TICKS = 2;
/** Below this pace a tick is a whole square, and a tap must be told from a hold. */
const STEPWISE_PACE = 30;
const REPEAT_AFTER_MS = 170;
/** For a held undo or redo. */
export const ECHO_AFTER_MS = 350;
export const ECHO_EVERY_MS = 80;

export interface AttemptHost {
  settings(): Pick<Settings, "speed" | "keepMoving" | "forgiving">;
  afterFrame(ms: number): void;
}

/** One take of a level, with the player at the controls. Only its session changes it. */
export class Attempt<L extends Level = Level, W extends World = World> extends Playback<W> {
  readonly start: Start;
  /** The level's identity. */
  readonly key: string;
  /** Whether a new move has replaced any that could have been redone. */
  hasBranched = false;
  private readonly state = {
    phase: signal<Phase>("card"),
    paused: signal(false),
    assisted: signal(false),
    following: signal<MoveSource | undefined>(undefined),
    ranOut: signal<MoveSource | undefined>(undefined),
    hint: signal<Hint | undefined>(undefined),
    countdown: signal<number | undefined>(undefined),
    holdup: signal<Holdup | undefined>(undefined),
  };
  private readonly controls = new Controls();
  private steering: Steering<W> | undefined;
  private thinkingSeconds: number;
  /** Where the clock will stand, unless the player has pressed something by then. */
  private stopAt: number | undefined;
  private rewind: { readonly source: string; readonly from: number } | undefined;
  private echo: { readonly source: string; readonly way: "undo" | "redo"; dueMs: number } | undefined;

  /** `timeline` has been brought to where the take had got. */
  constructor(
    readonly rules: PlayRules<L, W>,
    readonly run: Run<L>,
    timeline: Timeline<W>,
    take: Take,
    private readonly host: AttemptHost,
  ) {
    super(timeline, run.ghost && timelineOf(rules.game, run.level, run.ghost));
    this.start = take.start;
    this.key = identityOf(rules, run.level);
    this.thinkingSeconds = take.seconds;
    this.state.assisted.value = take.assisted;
    if (paceOf(rules.game) < STEPWISE_PACE) this.controls.repeatAfterMs = REPEAT_AFTER_MS;
    this.countDown();
    if (timeline.length > 0) this.enter(isPlaying(this.world) ? "held" : "ended");
  }

  get phase(): Phase {
    return this.state.phase.value;
  }

  get paused(): boolean {
    return this.state.paused.value;
  }

  get assisted(): boolean {
    return this.state.assisted.value;
  }

  /** Whose moves are playing by themselves, if any are. */
  get following(): MoveSource | undefined {
    return this.state.following.value;
  }

  /** Whose moves last came to an end with the level still in play. */
  get ranOut(): MoveSource | undefined {
    return this.state.ranOut.value;
  }

  get holdup(): Holdup | undefined {
    return this.state.holdup.value;
  }

  get hint(): Hint | undefined {
    return this.state.hint.value;
  }

  /** Whole seconds until the level starts by itself, if it will. */
  get countdown(): number | undefined {
    return this.state.countdown.value;
  }

  override get running(): boolean {
    return !this.paused && this.holdup !== "solver" && super.running;
  }

  get takesTurns(): boolean {
    return this.rules.game.ticksPerSecond === 0;
  }

  get won(): boolean {
    return statusOf(this.world) === Status.Won;
  }

  get canRewind(): boolean {
    return this.rules.takeBack === "rewind" && MODES[this.run.mode].isForgiving;
  }

  get canRestart(): boolean {
    return this.canRewind || this.rules.takeBack === "undo";
  }

  /** Counted in ticks where the game has a clock of its own. */
  get playedSeconds(): number {
    return this.takesTurns ? this.thinkingSeconds : this.timeline.position / this.rules.game.ticksPerSecond;
  }

  get take(): Take {
    const { start, timeline, assisted, rules } = this;
    const ahead = rules.takeBack === "undo" ? timeline.movesAhead() : [];
    return { start, moves: timeline.moves(), ahead, seconds: this.playedSeconds, assisted };
  }

  /** `control` is one of the game's actions, `rewind`, `undo` or `redo`. */
  press(source: string, control: string): void {
    this.echo = undefined;
    this.stopAt = undefined;
    if (isLeaning(control)) this.controls.press(source, control);
    else if (control === "rewind") this.startRewind(source);
    else if (control === "undo" || control === "redo") {
      this.takeBack(control);
      this.echo = { source, way: control, dueMs: ECHO_AFTER_MS };
    } else if (this.rules.game.actions.includes(control)) this.act(source, control);
  }

  release(source: string): void {
    this.controls.release(source);
    if (source === this.echo?.source) this.echo = undefined;
    if (source !== this.rewind?.source) return;
    // A click, as a screen reader makes, is over before any frame has passed.
    if (this.timeline.position === this.rewind.from) this.seek(this.rewind.from - paceOf(this.rules.game));
    this.rewind = undefined;
    this.enter("held");
  }

  /** Leaves the level card. */
  begin(): void {
    if (this.phase === "card" || this.phase === "held") this.enter("playing");
  }

  /** For a player who has lost sight of the board: the clock stands until he moves. */
  waitForMove(): void {
    if (this.phase === "playing" && !this.following) this.enter("held");
  }

  /** Lets go of every key, as when a dialog takes the player's attention. */
  letGo(): void {
    if (this.rewind) this.release(this.rewind.source);
    this.echo = undefined;
    this.controls.releaseAll();
    this.steering = undefined;
  }

  /** Followed moves stop, and those that are left can be redone. */
  takeOver(): void {
    this.state.following.value = undefined;
  }

  setPaused(paused: boolean): void {
    this.letGo();
    this.state.paused.value = paused;
  }

  holdUp(holdup: Holdup | undefined): void {
    this.letGo();
    this.state.holdup.value = holdup;
  }

  /** Plays moves by themselves from here, until the player presses something. They are undone as one. */
  follow(moves: readonly Move[], source: MoveSource): void {
    if (!isPlaying(this.world)) return;
    this.letGo();
    this.timeline.record(moves, true);
    this.hasBranched = true;
    if (ASSISTS[source]) this.state.assisted.value = true;
    this.state.hint.value = undefined;
    this.state.following.value = source;
    this.enter("playing");
  }

  /** By one move, or to a tick. */
  takeBack(way: "undo" | "redo" | number): void {
    if (this.rules.takeBack !== "undo" || this.won || this.phase === "card") return;
    this.letGo();
    this.takeOver();
    if (typeof way === "number") this.timeline.seek(way);
    else this.timeline[way]();
    this.state.hint.value = undefined;
    this.afterJump();
    this.enter(isPlaying(this.world) ? "held" : "ending");
  }

  /** Stops for a search. After a death it first goes back to where there may still be a way. */
  seekHelp(): void {
    if (!this.canRestart || this.won) return;
    if (!isPlaying(this.world)) this.takeBack("undo");
    if (!isPlaying(this.world)) {
      this.seek(this.timeline.position - BEFORE_DEATH_SECONDS * paceOf(this.rules.game));
      this.state.assisted.value = true;
    }
    this.takeOver();
    this.holdUp("solver");
    this.enter("held");
  }

  /** The level runs through any wait that opens the hint, and then stands for the player to make its moves. */
  showHint(hint: Hint): void {
    this.stopAt = hint.dueAt;
    if (hint.dueAt > hint.from) this.begin();
    this.state.hint.value = hint;
    this.state.assisted.value = true;
  }

  override elapse(ms: number): void {
    const { speed, forgiving } = this.host.settings();
    this.steering = forgiving ? (this.steering ?? this.rules.createSteering?.()) : undefined;
    this.speed.value = this.takesTurns ? (this.following === "coach" ? TEACHING_SPEED : 1) : speed;
    this.controls.elapse(ms);
    this.repeatEcho(ms);
    // A quick player is never kept waiting for the last move's animation.
    if (this.takesTurns && this.controls.hasNewPress) this.clock.rest();
    super.elapse(ms);
    if (this.phase === "playing" || this.phase === "held") this.thinkingSeconds += ms / 1000;
    if (this.phase === "card") this.countDown();
    const { hint, timeline } = this;
    if (hint && (timeline.position < hint.from || timeline.position > hint.until)) this.state.hint.value = undefined;
    const hasLingered = this.secondsSinceEnd >= (this.rules.endingSeconds ?? ENDING_SECONDS);
    if (this.phase === "ending" && hasLingered && !this.holdup) this.enter("ended");
    this.host.afterFrame(ms);
  }

  protected override tick(): boolean {
    if (this.holdup) return false;
    if (this.phase === "rewinding") {
      this.seek(this.timeline.position - REWIND_TICKS);
      return true;
    }
    if (this.phase !== "playing") return false;
    if (!this.afterStep(this.following ? this.timeline.forward() : this.playNext())) {
      if (this.following) this.state.ranOut.value = this.following;
      this.takeOver();
      return false;
    }
    if (this.hint && this.rules.aid?.nameDeed(this.world, Action.Wait)) this.state.hint.value = undefined;
    if (this.speed.peek() < 1) this.state.assisted.value = true;
    if (!isPlaying(this.world)) {
      this.takeOver();
      this.enter("ending");
    } else if (this.rules.awaitsReply?.(this.world) && this.timeline.upcoming !== this.rules.game.replyAction) {
      this.letGo();
      this.takeOver();
    } else if (this.timeline.position === this.stopAt) this.waitForMove();
    return true;
  }

  private playNext(): boolean {
    const control = this.controls.next();
    if (control === undefined && this.takesTurns) return false;
    const { position } = this.timeline;
    const { older, leaning } = this.controls;
    const asked = this.codeOf(control);
    const action = this.steering?.choose(this.world, asked, this.codeOf(older), this.codeOf(leaning)) ?? asked;
    const isBlocked = this.rules.isBlocked?.(this.world, action);
    const played = this.timeline.play(isBlocked ? Action.Wait : action, undefined, this.rules.wasFutile);
    this.hasBranched ||= this.timeline.position > position;
    return played;
  }

  private countDown(): void {
    const { cardSeconds } = this.rules;
    if (cardSeconds === undefined || !MODES[this.run.mode].hasStakes || this.run.isUnattended) return;
    this.state.countdown.value = Math.ceil(cardSeconds - this.seconds);
    if (this.seconds >= cardSeconds) this.begin();
  }

  private codeOf(control: string | undefined): number {
    return control === undefined ? Action.Wait : this.rules.game.actions.indexOf(control);
  }

  private act(source: string, control: string): void {
    if (!isPlaying(this.world) || this.phase === "rewinding") return;
    this.controls.keepMoving = this.host.settings().keepMoving && !this.takesTurns;
    // The key that leaves the card also steers, but where men are at stake it must not dig or cost one.
    const onlyBegins = this.phase === "card" && this.rules.cardSeconds !== undefined && MODES[this.run.mode].hasStakes;
    if (!onlyBegins || isDirection(this.rules.game.actions.indexOf(control))) this.controls.press(source, control);
    this.takeOver();
    this.begin();
  }

  private startRewind(source: string): void {
    if (!this.canRewind || this.won || this.timeline.position === 0) return;
    this.letGo();
    this.takeOver();
    this.rewind = { source, from: this.timeline.position };
    this.state.assisted.value = true;
    this.enter("rewinding");
  }

  private repeatEcho(ms: number): void {
    const { echo } = this;
    if (!echo) return;
    echo.dueMs -= ms;
    if (echo.dueMs > 0) return;
    this.takeBack(echo.way);
    this.echo = { ...echo, dueMs: ECHO_EVERY_MS };
  }

  private enter(phase: Phase): void {
    this.state.phase.value = phase;
  }
}

type Readable =
  | "rules"
  | "run"
  | "start"
  | "key"
  | "phase"
  | "paused"
  | "assisted"
  | "following"
  | "ranOut"
  | "holdup"
  | "hint"
  | "countdown"
  | "takesTurns"
  | "won"
  | "canRewind"
  | "canRestart"
  | "playedSeconds";

/** An attempt as a view has it. To change anything, it sends the session a command. */
export type AttemptView<L extends Level = Level, W extends World = World> = Showing<W> &
  Readonly<Pick<Attempt<L, W>, Readable>>;
