import { computed, type ReadonlySignal, signal } from "@preact/signals-core";
import type { Level } from "../engine/game.ts";
import { InputError } from "../engine/input-error.ts";
import { MAX_LEVELS } from "../formats/limits.ts";
import { type Edit, type Entry, keyOf, newId, put } from "../storage/entry.ts";
import { remove } from "../storage/marks.ts";
import { RIVAL } from "../storage/merge.ts";
import { GAME, LEVEL, PACK, RANK, SCORE } from "../storage/records.ts";
import type { Store } from "../storage/store.ts";
import { type GameLevels, identityOf, textOfLevel } from "./game-levels.ts";
import {
  BUILT_IN,
  indexOfPlace,
  LESSONS,
  type Pack,
  type Place,
  placesInOrder,
  readBuiltInPack,
  SECOND_CAMPAIGN,
  unusedName,
} from "./pack.ts";
import type { Preferences } from "./preferences.ts";

/** A pack that levels are gathered in, made when the first arrives. */
export interface Collection {
  readonly id: string;
  readonly name: string;
}

export const FROM_FRIENDS: Collection = { id: "kept", name: "From friends" };
export const MADE: Collection = { id: "made", name: "Kept levels" };
export const COPIES: Collection = { id: "copies", name: "My copies" };

/** A change shows at once. `saved` resolves to whether it has also been stored. */
export interface Made {
  readonly id: string;
  readonly saved: Promise<boolean>;
}

/** Where a place was moved to. A rival that has never been moved stands beside the version that it was split from. */
function borrowedRank(moved: ReadonlyMap<string, Entry<number>>, id: string): number | undefined {
  const split = id.lastIndexOf(RIVAL);
  return moved.get(id)?.data ?? (split < 0 ? undefined : borrowedRank(moved, id.slice(0, split)));
}

/** One game's packs. Whoever reads one follows its changes. */
export class Shelf {
  readonly builtIn: Pack;
  readonly lessons: Pack | undefined;
  private readonly second = signal<Pack | undefined>(undefined);
  private readonly stored = new Map<string, ReadonlySignal<Pack | undefined>>();

  constructor(
    private readonly store: Store,
    private readonly preferences: Preferences,
    readonly levels: GameLevels,
  ) {
    this.builtIn = readBuiltInPack(levels);
    const lessons = levels.files?.lessons;
    this.lessons = lessons ? { ...readBuiltInPack(levels, lessons), id: LESSONS, name: "Lessons" } : undefined;
  }

  /** The second is among them once it has been loaded. */
  get campaigns(): Pack[] {
    return [this.builtIn, this.second.value ?? []].flat();
  }

  async loadSecondCampaign(): Promise<void> {
    const campaign = this.levels.files?.secondCampaign;
    if (!campaign) return;
    const text = await campaign.load();
    this.second.value ??= { ...readBuiltInPack(this.levels, text), id: SECOND_CAMPAIGN, name: campaign.name };
  }

  /** The player's own packs, oldest first. */
  get own(): Pack[] {
    return [...this.store.list(PACK, this.levels.game.id).keys()].sort().flatMap((id) => this.find(id) ?? []);
  }

  /** The pack being played. If it is gone or empty, the built-in levels are back. */
  get active(): Pack {
    const chosen = this.find(this.chosenId);
    return chosen?.places.length ? chosen : this.builtIn;
  }

  get chosenId(): string {
    return this.preferences.current.packs[this.levels.game.id] ?? BUILT_IN;
  }

  find(id: string): Pack | undefined {
    if (id === BUILT_IN) return this.builtIn;
    if (id === SECOND_CAMPAIGN) return this.second.value;
    if (id === LESSONS && this.lessons) return this.lessons;
    const pack = this.stored.get(id) ?? computed(() => this.read(id));
    this.stored.set(id, pack);
    return pack.value;
  }

  wasRemoved(id: string): boolean {
    return !this.find(id) && this.store.isDeletedSince(keyOf(PACK, this.path(id)), 0);
  }

  choose(id: string): Promise<boolean> {
    return this.preferences.change(({ packs }) => ({ packs: { ...packs, [this.levels.game.id]: id } }));
  }

  /** Levels that one pack cannot hold go on into further packs. `id` is the first pack's, and `names` has them all. */
  create(name: string, levels: readonly Level[]): Made & { readonly names: readonly string[] } {
    const [id, now] = [newId(), this.store.stamp()];
    const names = [name];
    while (names.length * MAX_LEVELS < levels.length) names.push(this.unusedName(name, names));
    const edits = names.flatMap((partName, part) => {
      // Packs are listed by id, so this keeps the parts in order.
      const partId = part === 0 ? id : `${id}-${part}`;
      const share = levels.slice(part * MAX_LEVELS, (part + 1) * MAX_LEVELS);
      const places = share.map((level, rank) => this.levelEdit(partId, rank.toString(36), level, rank, now));
      return [put(PACK, this.path(partId), { name: partName }), ...places];
    });
    return { id, names, saved: this.store.save(edits) };
  }

  /** The name, numbered if a pack has it or it is among `alsoTaken`. */
  unusedName(stem: string, alsoTaken: readonly string[] = []): string {
    const headings = this.store.list(PACK, this.levels.game.id).values();
    return unusedName(stem, [...Array.from(headings, ({ data }) => data.name), ...alsoTaken]);
  }

  rename(id: string, name: string): Promise<boolean> {
    return this.store.save(this.find(id) ? [put(PACK, this.path(id), { name })] : []);
  }

  /** Wins and bests stay, since they belong to levels and another pack may have the same ones. */
  removePack(id: string): Promise<boolean> {
    const games = [...this.store.list(GAME)].filter(([, { data }]) => this.path(id) === `${data.game}/${data.pack}`);
    const records = [PACK, LEVEL, RANK, SCORE].map((kind) => remove(kind, this.path(id)));
    return this.store.save([...records, ...games.map(([gameId]) => remove(GAME, gameId))]);
  }

  /** Puts a level at an index, or last, making the pack if need be. Throws an `InputError` if it is full. */
  add(collection: Collection, level: Level, index = MAX_LEVELS, id = newId()): Made {
    return { id, saved: this.store.save(this.arrivalEdits(collection, level, index, id)) };
  }

  /** Takes a level to the end of another pack, as `add` would. It is one change, so no crash can lose or double it. */
  transfer(packId: string, placeId: string, to: Collection): Made | undefined {
    const level = this.find(packId)?.places.find(({ id }) => id === placeId)?.level;
    if (!level) return undefined;
    const id = newId();
    const edits = [...this.arrivalEdits(to, level, MAX_LEVELS, id), ...this.departureEdits(packId, placeId)];
    return { id, saved: this.store.save(edits) };
  }

  /** The place in a pack that has this very level, name and all. */
  placeOf(packId: string, level: Level): Place | undefined {
    const key = identityOf(this.levels, level);
    return this.find(packId)?.places.find((place) => place.key === key && place.level?.name === level.name);
  }

  /** Like `add`, unless the level is there already. */
  gather(collection: Collection, level: Level): Made {
    const place = this.placeOf(collection.id, level);
    return place ? { id: place.id, saved: this.store.flush() } : this.add(collection, level);
  }

  /** Writes that level's record alone. If another tab changes it at the same time, both versions are kept. */
  edit(packId: string, placeId: string, level: Level): Promise<boolean> {
    const stored = this.store.get(LEVEL, this.path(packId, placeId));
    return this.store.save(stored ? [this.levelEdit(packId, placeId, level, stored.rank)] : []);
  }

  /** How many other versions of a level have been set beside it. */
  countRivals(packId: string, placeId: string): number {
    return this.rivalsOf(packId, placeId).length;
  }

  move(packId: string, placeId: string, index: number): Promise<boolean> {
    const pack = this.find(packId);
    if (!pack || indexOfPlace(pack, placeId) < 0) return this.store.flush();
    const others = pack.places.filter(({ id }) => id !== placeId);
    const [rank, spreading] = this.rankAt(packId, others, index);
    const staying = spreading.length > 0 ? spreading : this.pinRivals(packId, placeId);
    return this.store.save([...staying, put(RANK, this.path(packId, placeId), rank)]);
  }

  removeLevel(packId: string, placeId: string): Promise<boolean> {
    return this.store.save(this.departureEdits(packId, placeId));
  }

  private path(...ids: string[]): string {
    return [this.levels.game.id, ...ids].join("/");
  }

  private read(id: string): Pack | undefined {
    const heading = this.store.get(PACK, this.path(id));
    if (!heading) return undefined;
    const moved = this.store.list(RANK, this.path(id));
    const stored = this.store.list(LEVEL, this.path(id));
    return {
      id,
      name: heading.name,
      places: placesInOrder(this.levels, stored, (place) => borrowedRank(moved, place)),
    };
  }

  private arrivalEdits({ id: packId, name }: Collection, level: Level, index: number, placeId: string): Edit[] {
    const pack = this.find(packId);
    const places = pack?.places ?? [];
    if (places.length >= MAX_LEVELS) {
      throw new InputError(`"${pack?.name}" is at the limit of ${MAX_LEVELS.toLocaleString("en")}; start another.`);
    }
    const [rank, spreading] = this.rankAt(packId, places, index);
    const heading = pack ? [] : [put(PACK, this.path(packId), { name })];
    return [...heading, ...spreading, this.levelEdit(packId, placeId, level, rank)];
  }

  private departureEdits(packId: string, placeId: string): Edit[] {
    const removals = [LEVEL, RANK].map((kind) => remove(kind, this.path(packId, placeId)));
    return [...this.pinRivals(packId, placeId), ...removals];
  }

  private rivalsOf(packId: string, placeId: string): Place[] {
    return this.find(packId)?.places.filter(({ id }) => id.startsWith(placeId + RIVAL)) ?? [];
  }

  /** A rival borrows its level's rank, so it needs one of its own before that level leaves. */
  private pinRivals(packId: string, placeId: string): Edit[] {
    return this.rivalsOf(packId, placeId).map(({ id, rank }) => put(RANK, this.path(packId, id), rank));
  }

  private levelEdit(packId: string, placeId: string, level: Level, rank: number, now = this.store.stamp()): Edit {
    const [text, key] = [textOfLevel(this.levels, level), identityOf(this.levels, level)];
    const id = this.path(packId, placeId);
    const editedAt = Math.max(now, (this.store.get(LEVEL, id)?.editedAt ?? 0) + 1);
    return put(LEVEL, id, { text, key, rank, editedAt });
  }

  /** A rank between two neighbours. Where none is left, it comes with the edits that spread the pack out again. */
  private rankAt(packId: string, places: readonly Place[], index: number): [number, Edit[]] {
    if (index >= places.length) return [Math.floor(places.at(-1)?.rank ?? -1) + 1, []];
    const after = places[index].rank;
    const before = places[index - 1]?.rank ?? after - 2;
    const middle = (before + after) / 2;
    if (before < middle && middle < after) return [middle, []];
    return [index - 0.5, places.map(({ id }, rank) => put(RANK, this.path(packId, id), rank))];
  }
}
