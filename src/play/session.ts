import { batch, effect, type Signal, signal, untracked } from "@preact/signals-core";
import type { Level } from "../engine/game.ts";
import type { Win } from "../engine/replay.ts";
import { type Move, totalTicks } from "../engine/script.ts";
import { isPlaying, type World } from "../engine/world.ts";
import type { Holdings, Library } from "../library/library.ts";
import { Attempt, type AttemptView, type Holdup } from "./attempt.ts";
import { HeldDirections } from "./held-directions.ts";
import type { Hint } from "./hints.ts";
import { MODES } from "./modes.ts";
import { conclude, type Outcome, type Sequel, scoreCounts, sequel } from "./outcome.ts";
import type { PlayRules } from "./rules.ts";
import { newTake, type Run, type Take, takeFrom } from "./run.ts";
import type { Dispossession, SaveSlot } from "./save-slot.ts";
import { type Position, type Reopened, recordOf, timelineFor } from "./saved-game.ts";
import type { Supply } from "./supply.ts";

export const SAVE_EVERY_MS = 3000;
/** How many restarts can be undone. */
const MAX_EARLIER_TAKES = 10;

/** A `control` is one of the game's actions, or `pause`, `begin`, `restart`, `rewind`, `undo` or `redo`. */
export type Command =
  | { readonly type: "press"; readonly source: string; readonly control: string }
  | { readonly type: "release"; readonly source: string }
  /** A press and its release. */
  | { readonly type: "tap"; readonly control: string }
  /** Lets go of every key, and stops moves that play by themselves. */
  | { readonly type: "halt" }
  | { readonly type: "resume" }
  | { readonly type: "hold"; readonly holdup: Holdup | undefined }
  | { readonly type: "follow"; readonly moves: readonly Move[]; readonly source: "walk" | "reply" }
  /** Stops the level for a search, which is answered by one of the next two, or called off by `hold`. */
  | { readonly type: "seek-help" }
  | { readonly type: "hint"; readonly hint: Hint }
  | { readonly type: "demonstrate"; readonly moves: readonly Move[]; readonly isTight: boolean }
  /** Undoes as far as a tick. */
  | { readonly type: "go-back"; readonly position: number }
  /** Restarts, and plays these. */
  | { readonly type: "paste"; readonly moves: readonly Move[] }
  /** From the results. */
  | { readonly type: "next" }
  | { readonly type: "again"; readonly ghost?: Win }
  /** The player has been called away. The app should open here if it is closed now. */
  | { readonly type: "interrupt" }
  /** Gives the game up for another screen or tab to continue. */
  | { readonly type: "close"; readonly interrupted: boolean };

/** A game in progress, from level to level. Nothing else saves it, ends it or credits what it wins. */
export class Session<L extends Level = Level, W extends World = World> {
  readonly holdings: Holdings;
  private readonly current: Signal<Attempt>;
  private readonly ending = signal<Outcome | undefined>(undefined);
  private readonly closure = signal<Dispossession | "closed" | undefined>(undefined);
  /** The takes before and after this one. Restarting is a move like any other: undo and redo step along these. */
  private earlier: readonly Take[];
  private later: readonly Take[];
  private readonly held = new HeldDirections();
  /** While a won level is played again: the level after it, which a player who gives the replay up goes on to. */
  private awaiting: Sequel | undefined;
  private beganWithPaste = false;
  private sinceSaveMs = 0;
  private savedMovements = 0;
  /** A link's game is saved with the link's ghost, whichever is being raced. */
  private readonly linkGhost: Win | undefined;
  private readonly stopWatching: () => void;

  /** A game with no slot is not saved. */
  constructor(
    readonly rules: PlayRules<L, W>,
    private readonly library: Library,
    { run, take, earlier, later = [], timeline }: Reopened,
    private readonly slot?: SaveSlot,
    private readonly supply?: Supply,
  ) {
    this.holdings = library.of(rules);
    this.earlier = earlier;
    this.later = later;
    this.linkGhost = run.ghost;
    this.current = signal(this.attemptAt(run, take, timeline));
    this.settle();
    this.save(true);
    this.stopWatching = effect(() => {
      const dispossession = slot?.dispossession;
      if (dispossession) untracked(() => this.stop(dispossession));
    });
  }

  get attempt(): AttemptView<L, W> {
    return this.current.value as Attempt<L, W>;
  }

  /** Set once the level has ended. */
  get outcome(): Outcome | undefined {
    return this.ending.value;
  }

  /** Set once the game can no longer be played here. */
  get closed(): Dispossession | "closed" | undefined {
    return this.closure.value;
  }

  send(command: Command): void {
    if (this.closure.peek()) return;
    batch(() =>
      untracked(() => {
        this.obey(command);
        this.settle();
      }),
    );
  }

  private obey(command: Command): void {
    const attempt = this.current.value;
    const { showsResults } = this;
    const next = this.outcome?.next;
    switch (command.type) {
      case "press":
        this.held.press(attempt, command.source, command.control);
        this.press(command.source, command.control);
        break;
      case "release":
        this.held.release(command.source);
        attempt.release(command.source);
        break;
      case "tap":
        this.press("tap", command.control);
        this.current.value.release("tap");
        break;
      case "halt":
        attempt.letGo();
        attempt.takeOver();
        break;
      case "resume":
        attempt.setPaused(false);
        break;
      case "hold":
        attempt.holdUp(command.holdup);
        break;
      case "follow":
        attempt.follow(command.moves, command.source);
        break;
      case "seek-help":
        attempt.seekHelp();
        break;
      case "hint":
      case "demonstrate":
        if (attempt.holdup !== "solver") break;
        attempt.holdUp(undefined);
        if (command.type === "hint") attempt.showHint(command.hint);
        else attempt.follow(command.moves, command.isTight ? "solver" : "coach");
        break;
      case "go-back":
        this.held.clear();
        attempt.takeBack(command.position);
        break;
      case "paste":
        this.paste(command.moves);
        break;
      case "next":
        if (showsResults && next) this.play(next.run, next.take);
        else if (showsResults) this.fetchNextLevel().then((hasCome) => hasCome && this.send(command));
        break;
      case "again":
        if (showsResults && attempt.won) this.playAgain(command.ghost ?? attempt.run.ghost);
        break;
      case "interrupt":
        attempt.waitForMove();
        this.pause();
        break;
      case "close":
        this.save(command.interrupted);
        this.stop("closed");
        break;
    }
  }

  private press(source: string, control: string): void {
    const attempt = this.current.value;
    const { timeline, paused, won, canRestart, canRewind } = attempt;
    if (paused) return;
    const givesUp = control === this.rules.giveUpAction && canRestart && !won;
    const goesBack = control === (canRewind ? "rewind" : "undo") && timeline.position === 0;
    const goesOn = control === "redo" && timeline.position === timeline.length && !attempt.hasBranched && !won;
    if (control === "undo") this.held.clear();
    if (control === "pause") this.pause();
    else if (control === "begin") attempt.begin();
    else if (control === "restart" || givesUp) this.restart();
    else if (goesBack && this.earlier.length > 0) this.undoRestart();
    else if (goesOn && this.later.length > 0) this.redoRestart();
    else {
      attempt.press(source, control);
      if (control === "undo" && timeline.position === 0 && this.beganWithPaste) this.undoRestart();
    }
  }

  private get showsResults(): boolean {
    return this.current.value.phase === "ended" && this.outcome?.kind !== "stay";
  }

  private pause(): void {
    this.held.clear();
    if (!this.showsResults) this.current.value.setPaused(true);
    this.save(true);
  }

  private restart(): void {
    const { run, start, world, timeline, canRestart, won, assisted } = this.current.value;
    if (!canRestart || (timeline.position === 0 && !assisted)) return;
    // A win has been credited already, so there is no going back to it.
    if (won) this.playAgain(run.ghost);
    else this.branch(newTake(this.rules, run, this.rules.carryOnRestart?.(world as W) ?? start.carry));
  }

  private paste(moves: readonly Move[]): void {
    const { start, canRestart, won } = this.current.value;
    if (!canRestart || won) return;
    this.branch(takeFrom(start));
    this.current.value.follow(moves, "pasted");
    this.beganWithPaste = true;
  }

  private branch(take: Take): void {
    const ended = this.current.value.take;
    this.switchTo(take, [...this.earlier, ended].slice(-MAX_EARLIER_TAKES), []);
  }

  private undoRestart(): void {
    const { take, hasBranched } = this.current.value;
    this.switchTo(this.earlier.at(-1) as Take, this.earlier.slice(0, -1), [take, ...(hasBranched ? [] : this.later)]);
  }

  private redoRestart(): void {
    this.switchTo(this.later[0], [...this.earlier, this.current.value.take], this.later.slice(1));
  }

  private playAgain(ghost: Win | undefined): void {
    const { run, start } = this.current.value;
    // A game that ended has been deleted, and only one that starts later outranks that.
    const startedAt = this.outcome?.next ? run.startedAt : this.library.store.stamp();
    if (MODES[run.mode].hasStakes) this.awaiting = this.outcome?.next;
    // What the win hands on is for the next level, and must not be collected twice.
    this.play({ ...run, startedAt, ghost, note: undefined }, newTake(this.rules, { ghost }, start.carry));
  }

  private switchTo(take: Take, earlier: readonly Take[], later: readonly Take[]): void {
    this.play({ ...this.current.value.run, note: undefined }, take, earlier, later);
  }

  private play(run: Run, take: Take, earlier: readonly Take[] = [], later: readonly Take[] = []): void {
    const timeline = timelineFor(this.rules.game, run.level, take);
    timeline.seek(totalTicks(take.moves));
    this.current.value.setRunning(false);
    this.current.value = this.attemptAt(run, take, timeline);
    this.ending.value = undefined;
    [this.earlier, this.later, this.beganWithPaste] = [earlier, later, false];
    this.save(true);
  }

  private attemptAt(run: Run, take: Take, timeline: Reopened["timeline"]): Attempt {
    this.supply?.levelAfter?.(run).catch(() => {});
    return new Attempt(this.rules as PlayRules, run, timeline, take, {
      settings: () => this.library.preferences.current,
      afterFrame: (ms) => this.afterFrame(ms),
    });
  }

  private afterFrame(ms: number): void {
    if (this.closed) return;
    this.settle();
    this.sinceSaveMs += ms;
    if (this.sinceSaveMs >= SAVE_EVERY_MS && this.current.value.movements.value !== this.savedMovements)
      this.save(true);
  }

  /** Brings the game into line with its attempt, which may have ended or been taken back from its end. */
  private settle(): void {
    if (this.closed) return;
    const attempt = this.current.value;
    this.held.handTo(attempt);
    if (isPlaying(attempt.world)) this.ending.value = undefined;
    else if (!this.outcome) {
      if (attempt.won) this.awaiting = undefined;
      this.ending.value = conclude(attempt, this.holdings, this.supply);
      this.save(true);
      this.fetchNextLevel();
    }
    const { kind, next } = this.outcome ?? {};
    if (attempt.phase !== "ended" || kind === undefined || kind === "stay") return;
    if (kind === "onward" && next) batch(() => this.play(next.run, next.take));
    else attempt.setRunning(false);
  }

  /** Until it comes, the game is saved as it stands, won, and so opens on its results again. */
  private async fetchNextLevel(): Promise<boolean> {
    const [attempt, outcome] = [this.current.value, this.outcome];
    const made = outcome?.awaitsLevel && (await this.supply?.levelAfter?.(attempt.run).catch(() => undefined));
    if (!made || this.closed || this.current.value !== attempt) return false;
    const next = sequel(attempt, { ...made, index: attempt.run.index + 1 });
    this.ending.value = { ...outcome, awaitsLevel: false, next };
    this.save(true);
    return true;
  }

  private save(interrupted: boolean): void {
    const { slot, rules, outcome } = this;
    const attempt = this.current.value;
    [this.sinceSaveMs, this.savedMovements] = [0, attempt.movements.value];
    if (slot?.dispossession) this.stop(slot.dispossession);
    if (!slot || this.closed) return;
    const { run, world } = attempt;
    const hasPack = this.supply || this.holdings.shelf.find(run.pack);
    const score = scoreCounts(attempt) && hasPack && rules.scoreOf?.(world as W);
    if (score) this.holdings.progress.offerScore(run.pack, score, run);
    const write = (position: Position, reached?: World): void => {
      const saved = run.mode === "single" ? { ...position, run: { ...run, ghost: this.linkGhost } } : position;
      slot.write(position.run, (savedAt) => recordOf(rules as PlayRules, saved, { interrupted, savedAt }, reached));
    };
    const next = outcome?.next ?? (interrupted ? undefined : this.awaiting);
    const isOver = outcome && outcome.kind !== "stay" && !outcome.awaitsLevel;
    const isLeftUntouched = !interrupted && attempt.timeline.length + this.earlier.length === 0;
    if (next) write({ ...next, earlier: [] });
    else if (isOver || (isLeftUntouched && this.supply?.isForgottenUntouched)) slot.empty();
    else write({ run, take: attempt.take, earlier: this.earlier, later: attempt.hasBranched ? [] : this.later }, world);
  }

  private stop(reason: Dispossession | "closed"): void {
    if (this.closure.peek()) return;
    this.closure.value = reason;
    this.current.peek().setRunning(false);
    this.stopWatching?.();
    this.slot?.release();
  }
}
