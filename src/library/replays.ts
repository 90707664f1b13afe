import { patienceFor } from "../engine/clock.ts";
import { DEFAULT_SEED, type Level } from "../engine/game.ts";
import { type Replay, toReplay, verifyWin, type Win } from "../engine/replay.ts";
import type { Move } from "../engine/script.ts";
import { keyOf, put } from "../storage/entry.ts";
import { nameOfRun, PROOF, RUN, type StoredRun } from "../storage/records.ts";
import type { Store } from "../storage/store.ts";
import { type GameLevels, identityOf } from "./game-levels.ts";
import type { KnownLevel } from "./pack.ts";

/** For the replays of one level, which may have come from anywhere. An hour of real play takes about a fifth of it. */
export const VERIFYING_MS = 1000;

export interface Best {
  /** Undefined for a run from older rules that no longer wins. */
  readonly win: Win | undefined;
  readonly length: number;
}

/** The best run and the proof of each level in one game. Nothing stored is believed until it has been seen to win. */
export class Replays {
  private readonly verified = new WeakMap<Replay, Win | undefined>();

  constructor(
    private readonly store: Store,
    private readonly levels: GameLevels,
  ) {}

  /** The shortest run that wins under today's rules or, failing that, one from older rules. */
  bestOf(level: Level): Best | undefined {
    const runs = this.runsOf(level);
    const [win] = runs.flatMap((run) => run.win ?? []).sort((a, b) => a.length - b.length);
    if (win) return { win, length: win.length };
    const older = runs.filter(({ stored }) => stored.rulesVersion !== this.levels.game.rulesVersion);
    return older.length > 0 ? { win, length: Math.min(...older.map(({ stored }) => stored.ticks)) } : undefined;
  }

  /** It reads the level only if there is a run to check. */
  hasWinningRun(place: KnownLevel): boolean {
    const hasRuns = this.store.list(RUN, `${this.levels.game.id}/${place.key}`).size > 0;
    return hasRuns && place.level !== undefined && this.bestOf(place.level)?.win !== undefined;
  }

  /** Keeps a run if it also wins from the default carry-in, and is the shortest yet. Returns whether it was kept. */
  offerBest(level: Level, seed: number, moves: readonly Move[]): boolean {
    const { game, files } = this.levels;
    const replay = toReplay(game, seed, moves);
    const win = files && verifyWin(game, level, replay);
    if (!win) return false;
    const rivals = this.runsOf(level).filter((run) => run.win);
    if (rivals.some((run) => (run.win as Win).length <= win.length)) return false;
    const run = { ...replay, ticks: win.ticks };
    this.verified.set(run, win);
    const beaten = rivals.map(({ key }) => key);
    this.store.save([put(RUN, `${this.path(level)}/${nameOfRun(run)}`, run)], beaten);
    return true;
  }

  /** Whether a level has a proof, going by its key and without simulating it. */
  hasProof(key: string): boolean {
    return this.store.list(PROOF, this.levels.game.id).has(key);
  }

  proofOf(level: Level): Win | undefined {
    const proof = this.store.get(PROOF, this.path(level));
    return proof && this.verify(level, proof, patienceFor(this.store.clock, VERIFYING_MS));
  }

  /** Keeps a run as a level's proof, if it wins from the default carry-in. */
  prove(level: Level, seed: number, moves: readonly Move[]): void {
    const replay = toReplay(this.levels.game, seed, moves);
    if (this.verify(level, replay)) this.store.save([put(PROOF, this.path(level), replay)]);
  }

  /** Keeps the scripts that a file's reader has seen to win as proofs, where there are none yet. */
  keepProofs(solved: readonly { readonly level: Level; readonly solution: string }[]): void {
    const { rulesVersion } = this.levels.game;
    const edits = solved.flatMap(({ level, solution: moves }) => {
      const path = this.path(level);
      return this.store.get(PROOF, path) ? [] : put(PROOF, path, { rulesVersion, seed: DEFAULT_SEED, moves });
    });
    if (edits.length > 0) this.store.save(edits);
  }

  private path(level: Level): string {
    return `${this.levels.game.id}/${identityOf(this.levels, level)}`;
  }

  private runsOf(level: Level): { key: string; stored: StoredRun; win: Win | undefined }[] {
    const [path, hasTime] = [this.path(level), patienceFor(this.store.clock, VERIFYING_MS)];
    return Array.from(this.store.list(RUN, path), ([name, { data }]) => ({
      key: keyOf(RUN, `${path}/${name}`),
      stored: data,
      win: this.verify(level, data, hasTime),
    }));
  }

  private verify(level: Level, replay: Replay, hasTime?: () => boolean): Win | undefined {
    if (!this.verified.has(replay)) this.verified.set(replay, verifyWin(this.levels.game, level, replay, hasTime));
    return this.verified.get(replay);
  }
}
