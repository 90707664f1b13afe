import { signal } from "@preact/signals-core";
import { DEFAULT_SEED, type Level } from "../engine/game.ts";
import { verifyWin, type Win } from "../engine/replay.ts";
import { type CoachNote, identityOf } from "./game-levels.ts";
import type { KnownLevel } from "./pack.ts";
import type { Shelf } from "./shelf.ts";

/** The par and the coach's route for each level that ships with a game, or is a day's. They are unknown until loaded. */
export class Coach {
  private readonly notes = signal<ReadonlyMap<string, CoachNote>>(new Map());
  private readonly lengths = new WeakMap<CoachNote, number | undefined>();
  private hasLoaded = false;

  constructor(private readonly shelf: Shelf) {}

  /** If they cannot be fetched, they stay unknown. */
  async load(): Promise<void> {
    const { shelf } = this;
    if (this.hasLoaded) return;
    const [byPack] = await Promise.all([shelf.levels.loadCoachNotes?.(), shelf.loadSecondCampaign()]).catch(() => []);
    this.hasLoaded = byPack !== undefined;
    for (const [id, notes] of Object.entries(byPack ?? {})) {
      this.learn(shelf.find(id)?.places.map(({ key }, index) => [key, notes[index]]) ?? []);
    }
  }

  /** Each note comes after its level's identity. */
  learn(notes: readonly (readonly [string, CoachNote])[]): void {
    this.notes.value = new Map([...this.notes.peek(), ...notes]);
  }

  /** By a level's identity. */
  parFor(key: string): number | undefined {
    return this.notes.value.get(key)?.par;
  }

  /** Of the coach's route, as runs are ranked. */
  lengthFor({ key, level }: KnownLevel): number | undefined {
    const note = this.notes.value.get(key);
    if (!note || !level) return undefined;
    if (!this.lengths.has(note)) this.lengths.set(note, this.winOf(level)?.length);
    return this.lengths.get(note);
  }

  /** Undefined if there is none, or it does not win from this seed. */
  winOf(level: Level, seed = DEFAULT_SEED): Win | undefined {
    const { levels } = this.shelf;
    const moves = this.notes.value.get(identityOf(levels, level))?.route;
    return moves === undefined ? undefined : verifyWin(levels.game, level, { seed, moves });
  }
}
