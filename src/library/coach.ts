import { signal } from "@preact/signals-core";
import { DEFAULT_SEED, type Level } from "../engine/game.ts";
import { verifyWin, type Win } from "../engine/replay.ts";
import { parseScript, totalTicks } from "../engine/script.ts";
import { type CoachNote, type GameLevels, identityOf } from "./game-levels.ts";
import type { Place } from "./pack.ts";

/** The par and the coach's route for each level that ships with a game. They are loaded when wanted, and unknown until then. */
export class Coach {
  private readonly notes = signal<ReadonlyMap<string, CoachNote>>(new Map());

  constructor(
    private readonly levels: GameLevels,
    /** The built-in levels and then the lessons, as the notes come. */
    private readonly places: readonly Place[],
  ) {}

  /** If they cannot be fetched, they stay unknown. */
  async load(): Promise<void> {
    if (this.notes.peek().size > 0) return;
    const notes = await this.levels.loadCoachNotes?.().catch(() => undefined);
    if (notes) this.notes.value = new Map(notes.map((note, index) => [this.places[index].key, note]));
  }

  /** In seconds, by a level's identity. */
  parFor(key: string): number | undefined {
    return this.notes.value.get(key)?.par;
  }

  ticksFor(key: string): number | undefined {
    const route = this.notes.value.get(key)?.route;
    return route === undefined ? undefined : totalTicks(parseScript(this.levels.game, route));
  }

  /** Undefined if there is none, or it does not win from this seed. */
  winOf(level: Level, seed = DEFAULT_SEED): Win | undefined {
    const moves = this.notes.value.get(identityOf(this.levels, level))?.route;
    return moves === undefined ? undefined : verifyWin(this.levels.game, level, { seed, moves });
  }
}
