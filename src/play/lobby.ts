import { patienceFor } from "../engine/clock.ts";
import type { Level } from "../engine/game.ts";
import { InputError } from "../engine/input-error.ts";
import { verifyWin, type Win } from "../engine/replay.ts";
import { hashText } from "../formats/hash.ts";
import type { SharedLevel } from "../formats/link.ts";
import { identityOf, levelFromText, whyUnplayable } from "../library/game-levels.ts";
import type { Library } from "../library/library.ts";
import { isMade, type Pack, SECOND_CAMPAIGN } from "../library/pack.ts";
import { VERIFYING_MS } from "../library/replays.ts";
import { type Edit, keyOf, newId, put } from "../storage/entry.ts";
import { remove } from "../storage/marks.ts";
import { GAME, type SavedGame } from "../storage/records.ts";
import type { Claims } from "./claims.ts";
import { MODES } from "./modes.ts";
import { indexIn } from "./outcome.ts";
import type { PlayRules } from "./rules.ts";
import { newTake, type Run } from "./run.ts";
import { SaveSlot } from "./save-slot.ts";
import { levelOf, recordOf, reopen, timelineFor } from "./saved-game.ts";
import { Session } from "./session.ts";
import type { Supply } from "./supply.ts";

/** A game that has been left, or is being played. */
export interface Waiting {
  readonly id: string;
  readonly saved: SavedGame;
}

/** A new game, as chosen from a menu. */
export interface Choice {
  readonly mode: "arcade" | "practice";
  readonly pack: Pack;
  readonly index: number;
  /** The index whose colours and tune the level has, if not its own. */
  readonly shownAs?: number;
  readonly ghost?: Win;
}

/** A game, or why it cannot be played here. */
export type Opening = Session | "elsewhere" | "missing";

export interface OpenOptions {
  /** Takes the game from a tab that has it. */
  readonly force?: boolean;
  /** Calls off the wait for a long game. The promise then rejects. */
  readonly signal?: AbortSignal;
  /** Asked for a game of made levels, or from a link, which may hold one. */
  supplyFor?(id: string, saved: SavedGame): Promise<Supply | undefined>;
}

export const hasNoMoves = ({ moves, ahead, earlier, later = [] }: SavedGame): boolean =>
  moves + ahead === "" && earlier.length + later.length === 0;

/** The games in progress: where they are started, listed, opened and thrown away. */
export class Lobby {
  constructor(
    private readonly library: Library,
    private readonly claims: Claims,
  ) {}

  /** The latest first. */
  get games(): Waiting[] {
    const all = Array.from(this.library.store.list(GAME), ([id, { data }]) => ({ id, saved: data }));
    return all.sort((a, b) => b.saved.savedAt - a.saved.savedAt);
  }

  /** The game that the app was closed in. A link was only a visit, and never takes over a launch. */
  async interrupted(): Promise<Waiting | undefined> {
    const [latest] = this.games;
    if (!latest?.saved.interrupted || latest.saved.mode === "single") return undefined;
    return (await this.claims.taken()).includes(latest.id) ? undefined : latest;
  }

  /** Where a game's level now stands in its pack, or last stood. */
  indexOf(rules: PlayRules, saved: SavedGame): number {
    const [pack, level] = [this.library.of(rules).shelf.find(saved.pack), levelOf(rules, saved)];
    const index = pack && level ? indexIn(pack, rules, { place: saved.place, level }) : -1;
    return index < 0 ? saved.index : index;
  }

  /** The games that a new one would replace, and that hold something a new game could not give back. */
  async atRisk(rules: PlayRules, { mode, pack }: Choice): Promise<Waiting[]> {
    const { progress } = this.library.of(rules);
    const isUntouched = (saved: SavedGame): boolean =>
      hasNoMoves(saved) &&
      `${saved.carry}` === `${rules.game.defaultCarry}` &&
      progress.isOpen(pack, Math.min(saved.index, pack.places.length - 1));
    return (await this.displacedBy(rules, mode, pack.id)).filter(({ saved }) => !isUntouched(saved));
  }

  /** Saves a new game in place of `replacing` and any untouched one, and resolves to its id. */
  async start(rules: PlayRules, choice: Choice, replacing: readonly Waiting[] = []): Promise<string> {
    const { mode, pack, index, shownAs = index, ghost } = choice;
    const { id: place, level } = pack.places[index];
    const fault = whyUnplayable(rules, level);
    if (!level || fault) throw new InputError(fault);
    const spared = (await this.atRisk(rules, choice)).filter(({ id }) => !replacing.some((one) => one.id === id));
    const displaced = await this.displacedBy(rules, mode, pack.id);
    const run = { id: newId(), mode, pack: pack.id, place, index: shownAs, level, ghost };
    this.create(
      rules,
      run,
      displaced.filter(({ id }) => !spared.some((one) => one.id === id)),
    );
    return run.id;
  }

  open(rules: PlayRules, id: string, options: OpenOptions = {}): Promise<Opening> {
    return this.openAfter(rules, id, options, () => undefined);
  }

  /** Opens the game of a link, which is new unless it was left before. Throws an `InputError` if it cannot be played. */
  async openLink(rules: PlayRules, token: string, shared: SharedLevel, options: OpenOptions = {}): Promise<Opening> {
    const level = levelFromText(rules, shared.levelText);
    const fault = whyUnplayable(rules, level);
    if (!level || fault) throw new InputError(`The level in this link cannot be played. ${fault}`);
    const { store } = this.library;
    const hasTime = patienceFor(store.clock, VERIFYING_MS);
    const ghost = shared.run && verifyWin(rules.game, level, shared.run, hasTime);
    const isOlder = shared.run?.rulesVersion !== rules.game.rulesVersion;
    const cause = hasTime() ? (isOlder ? "is from other rules" : "does not win") : "is too long to check";
    const note = shared.run && !ghost ? `The run in this link ${cause}` : undefined;

    const id = `link-${hashText(token)}`;
    const displaced = await this.displacedBy(rules, "single", "");
    return this.openAfter(rules, id, options, () => {
      const run = { id, mode: "single", pack: "", place: "", index: 0, level, ghost } as const;
      if (!store.get(GAME, id)) this.create(rules, run, displaced);
      return { ghost, note };
    });
  }

  /** A level from the editor, of which no game is saved. */
  test(rules: PlayRules, level: Level, index: number): Session {
    const run = this.newRun({ id: newId(), mode: "test", pack: "", place: "", index, level });
    const take = newTake(rules, run);
    return new Session(rules, this.library, { run, take, earlier: [], timeline: timelineFor(rules.game, level, take) });
  }

  /** Resolves to false, and leaves the game alone, if a tab is playing it. */
  async discard(id: string): Promise<boolean> {
    if ((await this.claims.taken()).includes(id)) return false;
    this.library.store.save([remove(GAME, id)]);
    return true;
  }

  /** `prepare` runs once the game is this tab's, and can add to its run. */
  private async openAfter(
    rules: PlayRules,
    id: string,
    { force = false, signal, supplyFor }: OpenOptions,
    prepare: () => Pick<Run, "ghost" | "note"> | undefined,
  ): Promise<Opening> {
    const { store } = this.library;
    const claim = await this.claims.take(id, force);
    if (!claim) return "elsewhere";
    let session: Session | undefined;
    try {
      await store.catchUp(keyOf(GAME, id));
      if (store.get(GAME, id)?.pack === SECOND_CAMPAIGN) await this.library.of(rules).shelf.loadSecondCampaign();
      signal?.throwIfAborted();
      const extras = prepare();
      const entry = store.entry(GAME, id);
      const begunOn = entry?.data.game === rules.game.id ? levelOf(rules, entry.data) : undefined;
      if (!entry || !begunOn) return "missing";
      const { level, note } = this.levelNow(rules, entry.data, begunOn);
      const saved = { ...entry.data, index: this.indexOf(rules, entry.data), ...(extras && { ghost: undefined }) };
      const reopened = await reopen(rules, { id, startedAt: entry.stamp, level }, saved, store.clock, signal);
      const supply = isMade(saved.pack) || saved.mode === "single" ? await supplyFor?.(id, saved) : undefined;
      signal?.throwIfAborted();
      const run = { ...reopened.run, ...extras, note: reopened.run.note ?? extras?.note ?? note };
      session = new Session(rules, this.library, { ...reopened, run }, new SaveSlot(store, id, claim), supply);
      if (saved.interrupted) session.send({ type: "interrupt" });
      return session;
    } finally {
      if (!session) claim.release();
    }
  }

  /** A level that has been edited since is played as it is now, unless there are moves that need it as it was. */
  private levelNow(rules: PlayRules, saved: SavedGame, begunOn: Level): Pick<Run, "level" | "note"> {
    const place = this.library
      .of(rules)
      .shelf.find(saved.pack)
      ?.places.find(({ id }) => id === saved.place);
    if (!place?.level || whyUnplayable(rules, place.level)) return { level: begunOn };
    if (hasNoMoves(saved) || place.key === identityOf(rules, begunOn)) return { level: place.level };
    return { level: begunOn, note: "This is the level as it was before it was edited" };
  }

  /** The games of a kind, untouched or else oldest, for which there is no room beside one more. A game that a tab is playing stays. */
  private async displacedBy({ game }: PlayRules, mode: SavedGame["mode"], pack: string): Promise<Waiting[]> {
    const taken = await this.claims.taken();
    const isPeer = ({ id, saved }: Waiting): boolean =>
      saved.game === game.id && saved.mode === mode && saved.pack === pack && !taken.includes(id);
    const byWorth = (a: Waiting, b: Waiting): number => Number(hasNoMoves(a.saved)) - Number(hasNoMoves(b.saved));
    return this.games
      .filter(isPeer)
      .sort(byWorth)
      .slice(MODES[mode].kept - 1);
  }

  private newRun(run: Omit<Run, "startedAt" | "assistedBefore">): Run {
    return { ...run, startedAt: this.library.store.stamp(), assistedBefore: false };
  }

  private create(rules: PlayRules, chosen: Omit<Run, "startedAt" | "assistedBefore">, displaced: Waiting[]): void {
    const run = this.newRun(chosen);
    const position = { run, take: newTake(rules, run), earlier: [] };
    const saved = recordOf(rules, position, { interrupted: false, savedAt: run.startedAt });
    const edits: Edit[] = [put(GAME, run.id, saved, run.startedAt), ...displaced.map(({ id }) => remove(GAME, id))];
    this.library.store.save(edits);
  }
}
