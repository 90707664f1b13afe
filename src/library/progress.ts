import type { Level } from "../engine/game.ts";
import { put } from "../storage/entry.ts";
import { SCORE, WIN } from "../storage/records.ts";
import type { Store } from "../storage/store.ts";
import { type GameLevels, identityOf, whyUnplayable } from "./game-levels.ts";
import { isCampaign, type KnownLevel, type Pack, type Place, SECOND_CAMPAIGN } from "./pack.ts";
import type { Replays } from "./replays.ts";
import type { Shelf } from "./shelf.ts";

/** Names a game in progress, and when it began. */
export interface GameMark {
  readonly id: string;
  readonly startedAt: number;
}

/** What the player has won in one game. A win belongs to a level, wherever that stands; a score belongs to a pack. */
export class Progress {
  private readonly levels: GameLevels;

  constructor(
    private readonly store: Store,
    private readonly shelf: Shelf,
    private readonly replays: Replays,
  ) {
    this.levels = shelf.levels;
  }

  /** The pack that the title screen offers: the one being played, unless that is locked. */
  get packOnOffer(): Pack {
    const { active, builtIn } = this.shelf;
    return this.isOpen(active, 0) ? active : builtIn;
  }

  /** A run that was restored without its level could not be checked then, so it is checked now. */
  isWon(place: KnownLevel): boolean {
    return this.store.list(WIN, this.levels.game.id).has(place.key) || this.replays.hasWinningRun(place);
  }

  countWon({ places }: Pack): number {
    return places.filter((place) => this.isWon(place)).length;
  }

  /** It is written even for a level already won, so that it outranks a reset that this tab has yet to hear of. */
  credit(level: Level): Promise<boolean> {
    return this.store.save([put(WIN, `${this.levels.game.id}/${identityOf(this.levels, level)}`, true)]);
  }

  /** Whether a game may be started from a level. Only built-in campaigns lock any. */
  isOpen({ id, places }: Pack, index: number): boolean {
    const { openLevels, files } = this.levels;
    const waits = id === SECOND_CAMPAIGN && files?.secondCampaign?.followsFirst;
    if (waits && index === 0) return this.firstToWin(this.shelf.builtIn) < 0 || this.isWon(places[0]);
    if (index === 0 || !isCampaign(id) || openLevels === "all") return true;
    return openLevels === "reached" && (this.isWon(places[index - 1]) || this.isWon(places[index]));
  }

  /** The index of the first level, from one on, that is still to be won and can be. It is -1 if there is none. */
  firstToWin({ places }: Pack, from = 0): number {
    const isToWin = (place: Place): boolean => !this.isWon(place) && !whyUnplayable(this.levels, place.level);
    return places.findIndex((place, index) => index >= from && isToWin(place));
  }

  /** The index of the level that a new game starts on, unless the player picks another. */
  startingLevel(pack: Pack): number {
    const { openLevels } = this.levels;
    if (openLevels === "first") return 0;
    // Where levels are skipped at will, one that was skipped is not offered again until the rest are won.
    const from = openLevels === "all" ? pack.places.findLastIndex((place) => this.isWon(place)) + 1 : 0;
    return [this.firstToWin(pack, from), this.firstToWin(pack)].find((index) => index >= 0) ?? pack.places.length - 1;
  }

  bestScore(packId: string): number {
    return this.store.get(SCORE, `${this.levels.game.id}/${packId}`)?.score ?? 0;
  }

  /** Whether a game beat the best score. To equal it is not enough. */
  holdsRecord(packId: string, game: GameMark): boolean {
    return this.store.get(SCORE, `${this.levels.game.id}/${packId}`)?.setBy === game.id;
  }

  offerScore(packId: string, score: number, { id, startedAt }: GameMark): void {
    if (score <= this.bestScore(packId)) return;
    this.store.save([put(SCORE, `${this.levels.game.id}/${packId}`, { score, setBy: id }, startedAt)]);
  }
}
