import { MARK, remove } from "../storage/marks.ts";
import { DAY, GAME, RUN, SCORE, WIN } from "../storage/records.ts";
import type { Store } from "../storage/store.ts";
import { Coach } from "./coach.ts";
import type { Catalogue, GameLevels } from "./game-levels.ts";
import { Preferences } from "./preferences.ts";
import { Progress } from "./progress.ts";
import { Replays } from "./replays.ts";
import { Shelf } from "./shelf.ts";

/** Longer than any write of a game could stay on its way. */
const GAME_MARK_MS = 90 * 24 * 60 * 60 * 1000;

/** What a player owns in one game. */
export interface Holdings {
  readonly shelf: Shelf;
  readonly progress: Progress;
  readonly replays: Replays;
  readonly coach: Coach;
}

/** Everything that a player owns. */
export class Library {
  readonly preferences: Preferences;
  private readonly holdings = new Map<string, Holdings>();

  constructor(readonly store: Store) {
    this.preferences = new Preferences(store);
  }

  /**
   * Resolves as `upgrade` does. Rejects if old records need a game that cannot be loaded. They then stay as they are,
   * for the next time.
   */
  async open(catalogue: Catalogue): Promise<string[]> {
    const { store } = this;
    await store.load();
    this.forgetOldGames();
    // Most starts have nothing to upgrade, and need not wait for the code.
    if (store.foreign.peek().size + store.journal.oldNotes().length === 0) return [];
    return (await import("./upgrade.ts")).upgrade(store, catalogue);
  }

  of(levels: GameLevels): Holdings {
    const { store, preferences } = this;
    const known = this.holdings.get(levels.game.id);
    if (known) return known;
    const shelf = new Shelf(store, preferences, levels);
    const replays = new Replays(store, levels);
    const holdings = {
      shelf,
      progress: new Progress(store, shelf, replays),
      replays,
      coach: new Coach(shelf),
    };
    this.holdings.set(levels.game.id, holdings);
    return holdings;
  }

  /** Erases wins, bests, streaks and games in progress, in every game and every tab. Levels, proofs and settings stay. */
  resetProgress(): Promise<boolean> {
    return this.store.save([WIN, RUN, SCORE, GAME, DAY].map((kind) => remove(kind)));
  }

  /** Every finished game leaves a mark, and they must not pile up for ever. */
  private forgetOldGames(): void {
    const { store } = this;
    const old = [...store.list(MARK, GAME.name)].filter(([, { stamp }]) => stamp < store.clock.now() - GAME_MARK_MS);
    if (old.length > 0)
      store.save(
        [],
        old.map(([id]) => remove(GAME, id).key),
      );
  }
}
