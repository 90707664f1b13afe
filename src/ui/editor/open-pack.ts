import type { Level } from "../../engine/game.ts";
import type { LevelFormat } from "../../formats/level-format.ts";
import { newId, PACK, type StoredLevel, type StoredPack } from "../../storage/records.ts";
import type { AppGame } from "../app-game.ts";
import { notify } from "../kit/toast.tsx";
import { changePack, recordId, toStored } from "../library.ts";
import { navigate } from "../router.ts";
import { store } from "../saved.ts";
import { Draft } from "./draft.ts";
import { addLevel, countRivals, indexOfLevel, isFull, removeLevel, saveLevel } from "./pack-edits.ts";
import type { EditorSpec } from "./spec.ts";

/** A pack in the editor, with a draft of each level that has been opened. Nothing is stored until something changes. */
export class OpenPack {
  private name: string;
  private readonly drafts = new Map<string, Draft>();
  private readonly rivals = new Map<string, number>();

  constructor(
    readonly app: AppGame,
    private readonly format: LevelFormat,
    readonly spec: EditorSpec,
    readonly id: string,
  ) {
    this.name = `My ${app.words.level.toLowerCase()}s`;
  }

  /** Empty, under its last name, if there is no such pack. */
  get stored(): StoredPack {
    const pack = store.get(PACK, recordId(this.app, this.id)) ?? { name: this.name, levels: [] };
    this.name = pack.name;
    return pack;
  }

  /** The level asked for, else the first, else a new one. */
  open(levelId = ""): Draft {
    const { levels } = this.stored;
    const saved =
      this.drafts.get(levelId)?.saved ??
      levels.find(({ id }) => id === levelId) ??
      levels[0] ??
      toStored(this.app, this.spec.starter);
    const draft =
      this.drafts.get(saved.id) ??
      new Draft(this.format, saved, this.spec.starter, (next, seen) => this.save(next, seen));
    this.drafts.set(saved.id, draft);
    return draft;
  }

  /** Brings a draft up to date with other tabs, and returns its place. One that is not stored would go last. */
  follow(draft: Draft): number {
    const { stored } = this;
    const { id } = draft.saved;
    const index = indexOfLevel(stored, id);
    if (index < 0) return stored.levels.length;
    draft.follow(stored.levels[index]);
    const rivals = countRivals(stored, id);
    if (rivals > (this.rivals.get(id) ?? rivals)) {
      notify("Two tabs changed this at once. Both versions are kept, side by side in the list.");
    }
    this.rivals.set(id, rivals);
    return index;
  }

  show(levelId: string): void {
    navigate(`/${this.app.game.id}/edit/${this.id}/${levelId}`, true);
  }

  change(edit: (pack: StoredPack) => StoredPack): void {
    const { name } = this.stored;
    changePack(this.app, this.id, (pack = { name, levels: [] }) => edit(pack));
  }

  /** Stores a draft that is not in the pack. */
  keep({ saved }: Draft): void {
    if (indexOfLevel(this.stored, saved.id) < 0) this.save(saved, saved.text);
  }

  /** Adds a level after a draft's, and opens it. */
  add(level: Level, after: Draft): void {
    const added = toStored(this.app, level);
    this.keep(after);
    if (isFull(this.stored)) {
      notify(`This ${this.app.words.pack.toLowerCase()} is at the limit of 2,000; start another.`);
      return;
    }
    this.change((pack) => addLevel(pack, added, after.saved.id));
    this.show(added.id);
  }

  remove({ saved }: Draft): void {
    const index = indexOfLevel(this.stored, saved.id);
    this.change((pack) => removeLevel(pack, saved));
    this.drafts.delete(saved.id);
    const { levels } = this.stored;
    this.show((levels[index] ?? levels.at(-1))?.id ?? "");
  }

  private save(level: StoredLevel, seen: string): void {
    const spareId = newId();
    this.change((pack) => saveLevel(pack, level, seen, spareId));
  }
}
