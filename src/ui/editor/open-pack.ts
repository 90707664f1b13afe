import { effect, untracked } from "@preact/signals";
import type { Level } from "../../engine/game.ts";
import type { LevelFormat } from "../../formats/level-format.ts";
import type { Holdings } from "../../library/library.ts";
import { indexOfPlace, type Pack } from "../../library/pack.ts";
import { newId } from "../../storage/entry.ts";
import type { AppGame } from "../app-game.ts";
import { explain, notify } from "../kit/toast.tsx";
import { navigate } from "../router.ts";
import { holdingsOf } from "../saved.ts";
import { Draft } from "./draft.ts";
import type { EditorSpec } from "./spec.ts";

/** A pack in the editor, with a draft of each level that has been opened. Nothing is stored until something changes. */
export class OpenPack {
  private static readonly visited = new Map<string, OpenPack>();
  readonly holdings: Holdings;
  private readonly drafts = new Map<string, Draft>();

  private constructor(
    readonly app: AppGame,
    private readonly format: LevelFormat,
    readonly spec: EditorSpec,
    readonly id: string,
  ) {
    this.holdings = holdingsOf(app);
  }

  /** The same one for as long as the page lasts, so that undo outlasts leaving the editor. */
  static of(app: AppGame, format: LevelFormat, spec: EditorSpec, id: string): OpenPack {
    const pack = OpenPack.visited.get(`${app.id}/${id}`) ?? new OpenPack(app, format, spec, id);
    OpenPack.visited.set(`${app.id}/${id}`, pack);
    return pack;
  }

  /** Empty if it has yet to be stored. */
  get stored(): Pack {
    return this.holdings.shelf.find(this.id) ?? { id: this.id, name: this.newName(), places: [] };
  }

  /** A new level follows the rules of the one that it is made beside. */
  starterBeside({ level }: Draft): Level {
    const { ruleSets } = this.format;
    return ruleSets?.apply(this.spec.starter, ruleSets.of(level)) ?? this.spec.starter;
  }

  /** The level asked for, else the first, else a new one. */
  open(levelId = ""): Draft {
    const { places } = this.stored;
    const place = places.find(({ id }) => id === levelId) ?? (this.drafts.has(levelId) ? undefined : places[0]);
    const id = place?.id ?? (this.drafts.has(levelId) ? levelId : newId());
    const draft: Draft =
      this.drafts.get(id) ??
      new Draft(this.format, id, place?.level ?? this.spec.starter, (before) => this.save(draft, before));
    this.drafts.set(id, draft);
    return draft;
  }

  /** A draft that is not stored would go last. */
  indexOf({ id }: Draft): number {
    const index = indexOfPlace(this.stored, id);
    return index < 0 ? this.stored.places.length : index;
  }

  /** Keeps a draft up to date with other tabs. Returns a function that stops it. */
  follow(draft: Draft): () => void {
    let known = Number.POSITIVE_INFINITY;
    let lastIndex = -1;
    return effect(() => {
      const index = indexOfPlace(this.stored, draft.id);
      const level = this.stored.places[index]?.level;
      if (index < 0 && lastIndex >= 0) this.noticeGone(draft, lastIndex);
      lastIndex = index;
      const rivals = this.holdings.shelf.countRivals(this.id, draft.id);
      untracked(() => {
        if (level) draft.follow(level);
        if (rivals > known) notify("Two tabs changed this at once. Both versions are kept, side by side in the list.");
      });
      known = rivals;
    });
  }

  show(levelId: string): void {
    navigate(`/${this.app.id}/edit/${this.id}/${levelId}`, true);
  }

  /** Stores a draft that is not in the pack. */
  keep({ id, level }: Draft): void {
    if (indexOfPlace(this.stored, id) < 0) this.insert(level, undefined, id);
  }

  /** Adds a level after a draft's, and opens it. */
  add(level: Level, after: Draft): void {
    this.keep(after);
    const id = this.insert(level, this.indexOf(after) + 1);
    if (id) this.show(id);
  }

  remove(draft: Draft): void {
    const index = this.indexOf(draft);
    this.holdings.shelf.removeLevel(this.id, draft.id);
    this.letGo(draft, index);
  }

  /** Moves a draft's level to the end of another pack, or of a new one. */
  transfer(draft: Draft, packId = newId()): void {
    const { shelf } = this.holdings;
    this.keep(draft);
    const index = this.indexOf(draft);
    const to = shelf.find(packId) ?? { id: packId, name: this.newName() };
    try {
      if (!shelf.transfer(this.id, draft.id, to)) return;
      this.letGo(draft, index);
      notify(`Moved to "${to.name}".`);
    } catch (error) {
      notify(explain(error));
    }
  }

  private noticeGone(draft: Draft, index: number): void {
    // If it was this tab that removed it, it will have let the draft go by then.
    queueMicrotask(() => {
      if (!this.drafts.has(draft.id) || this.holdings.shelf.wasRemoved(this.id)) return;
      notify(`That ${this.app.look.words.level.toLowerCase()} was deleted or moved in another tab.`);
      this.letGo(draft, index);
    });
  }

  private newName(): string {
    return this.holdings.shelf.unusedName(`My ${this.app.look.words.level.toLowerCase()}s`);
  }

  /** Opens the level that has taken the place of one that is gone. */
  private letGo(draft: Draft, index: number): void {
    this.drafts.delete(draft.id);
    const { places } = this.stored;
    this.show((places[index] ?? places.at(-1))?.id ?? "");
  }

  private insert(level: Level, index?: number, id?: string): string | undefined {
    try {
      return this.holdings.shelf.add(this.stored, level, index, id).id;
    } catch (error) {
      notify(explain(error));
      return undefined;
    }
  }

  private save(draft: Draft, before: Level): void {
    const { shelf, replays } = this.holdings;
    if (indexOfPlace(this.stored, draft.id) < 0) this.keep(draft);
    else shelf.edit(this.id, draft.id, draft.level);
    // Released keys count the password, though it is no part of the map or the rules.
    const proof = this.spec.passwordOf?.(before) !== this.spec.passwordOf?.(draft.level) && replays.proofOf(before);
    if (proof) replays.prove(draft.level, proof.seed, proof.moves);
  }
}
