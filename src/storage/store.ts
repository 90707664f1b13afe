import { signal, untracked } from "@preact/signals-core";
import type { Clock } from "../engine/clock.ts";
import { type Batch, Database, type Raw } from "./database.ts";
import { type Change, type Edit, type Entry, type Kind, keyOf, newId } from "./entry.ts";
import { unseal } from "./envelope.ts";
import { Folders } from "./folders.ts";
import type { Journal } from "./journal.ts";
import { marksOver } from "./marks.ts";
import { applyChanges, type Updates } from "./merge.ts";
import { kindOf } from "./records.ts";

/** Why the latest attempt to read or write failed. */
export type Trouble = "full" | "unavailable";

export interface StoreSetup {
  readonly name: string;
  readonly clock: Clock;
  readonly journal: Journal;
  /** Should get other tabs to `load` these keys. */
  announce(keys: string[]): void;
}

interface Waiting extends Batch {
  /** Its notes in the journal. */
  readonly notes: readonly string[];
}

const troubleFrom = (error: unknown): Trouble =>
  (error as Error | null)?.name === "QuotaExceededError" ? "full" : "unavailable";

/**
 * Everything the player has saved, held in memory so that reading never waits. A change shows at once, and stays
 * queued until the database has taken it, so play goes on whatever happens to storage.
 */
export class Store {
  /** Names this tab in what it writes. */
  readonly tab = newId();
  readonly trouble = signal<Trouble | undefined>(undefined);
  /** Records of older versions, of newer ones, and damaged ones, as they were found. None is ever overwritten. */
  readonly foreign = signal<ReadonlyMap<string, unknown>>(new Map());
  /** Until the database has been read, what is shown may be only a part of what is saved. */
  hasRead = false;
  readonly clock: Clock;
  readonly journal: Journal;
  private readonly database: Database;
  private readonly written = new Map<string, Entry>();
  private waiting: Waiting[] = [];
  /** What the waiting changes make of `written`. */
  private unwritten: Updates = new Map();
  private readonly shown = new Folders();
  private latestStamp = 0;
  private work: Promise<unknown> = Promise.resolve();

  constructor(private readonly setup: StoreSetup) {
    this.clock = setup.clock;
    this.journal = setup.journal;
    this.database = new Database(setup.name);
  }

  entry<T>(kind: Kind<T>, id: string): Entry<T> | undefined {
    return this.shown.get(keyOf(kind, id)) as Entry<T> | undefined;
  }

  get<T>(kind: Kind<T>, id: string): T | undefined {
    return this.entry(kind, id)?.data;
  }

  /** The records directly in a folder, by name. */
  list<T>(kind: Kind<T>, folder = ""): ReadonlyMap<string, Entry<T>> {
    return this.shown.list(keyOf(kind, folder)) as ReadonlyMap<string, Entry<T>>;
  }

  all(): [string, Entry][] {
    return [...this.shown.all()];
  }

  /** Whether a write of this age would be outranked by a deletion. */
  isDeletedSince(key: string, stamp: number): boolean {
    return marksOver(key).some((mark) => (this.shown.get(mark)?.stamp ?? -1) >= stamp);
  }

  /** The time, but later than anything seen so far, even if the device's clock has been put back. */
  stamp(): number {
    this.latestStamp = Math.max(Math.floor(this.clock.now()), this.latestStamp + 1);
    return this.latestStamp;
  }

  /** Shows edits at once, and stores them together. Resolves to whether they, and all before them, are in the database. */
  save(edits: readonly Edit[], needless: readonly string[] = []): Promise<boolean> {
    const changes = this.sign(edits, this.tab);
    const notes = [this.journal.note(`${this.stamp().toString(36)}-${this.tab}`, changes)];
    this.dropOutdated(changes);
    return this.enqueue({ changes, notes, retired: new Map(needless.map((key) => [key, undefined])) });
  }

  /** Like `save`, for edits made by `author` from records and notes that then go. Until they do, they are the journal. */
  convert(edits: readonly Edit[], author: string, retired: Raw, notes: readonly string[]): Promise<boolean> {
    this.foreign.value = new Map([...this.foreign.peek()].filter(([key]) => !retired.has(key)));
    return this.enqueue({ changes: this.sign(edits, author), retired, notes });
  }

  /** Stores all of the edits or, showing no trace of them, none. */
  async saveWholly(edits: readonly Edit[], asides: Raw): Promise<boolean> {
    const changes = this.sign(edits, this.tab);
    const saved = await this.inTurn(() => this.write([{ changes, asides }]));
    if (saved) this.foreign.value = new Map([...this.foreign.peek(), ...asides]);
    return saved;
  }

  /** Tries to write every change that is still waiting. Resolves to whether none is left. */
  flush(): Promise<boolean> {
    return this.inTurn(async () => {
      const batches = this.waiting;
      if (batches.length === 0 || (await this.write(batches))) return true;
      if (batches.length === 1 || this.trouble.peek() !== "full") return false;
      // One batch that does not fit must not hold back the small ones.
      let saved = true;
      for (const one of batches) saved = (await this.write([one])) && saved;
      if (!saved) this.trouble.value = "full";
      return saved;
    });
  }

  /** Reads the keys that another tab has written or, given none, everything, with whatever any tab left unwritten. */
  async load(keys?: readonly string[]): Promise<void> {
    if (!keys) this.takeInNotes();
    await this.inTurn(async () => {
      try {
        this.takeIn(await this.database.read(keys), keys);
        if (this.waiting.length === 0) this.trouble.value = undefined;
      } catch (error) {
        this.trouble.value = troubleFrom(error);
      }
    });
    if (!keys) await this.flush();
  }

  /** Makes sure of the latest state of one record, even if the tab that changed it was closed before it could write. */
  async catchUp(key: string): Promise<void> {
    this.takeInNotes();
    // A database that does not answer must not keep the player waiting.
    if (this.trouble.peek() !== "unavailable") await this.load([key]);
  }

  /** Call as the page is left, and with false if it comes back. What it could not write is in the journal. */
  setFrozen(frozen: boolean): void {
    this.database.setFrozen(frozen);
  }

  private sign(edits: readonly Edit[], by: string): Change[] {
    const now = this.stamp();
    return untracked(() =>
      edits.map(({ key, data, stamp = now }): Change => {
        const seen = kindOf(key)?.areRivals && { ...this.shown.get(key)?.seen, [by]: stamp };
        return [key, { data, stamp, by, ...(seen && { seen }) }];
      }),
    );
  }

  /** While storage is full, an hour of saves of one game must not queue up behind each other. */
  private dropOutdated(changes: readonly Change[]): void {
    const keys = new Set(changes.map(([key]) => key));
    const isOutdated = ({ changes: earlier, retired }: Waiting): boolean =>
      !retired?.size && earlier.every(([key, { by }]) => keys.has(key) && by === this.tab);
    this.forget(this.waiting.filter(isOutdated));
  }

  private enqueue(batch: Waiting): Promise<boolean> {
    this.waiting = [...this.waiting, batch];
    this.refresh([]);
    return this.flush();
  }

  private forget(batches: readonly Batch[]): void {
    for (const batch of this.waiting) {
      if (batches.includes(batch)) for (const note of batch.notes) this.journal.tearUp(note);
    }
    this.waiting = this.waiting.filter((batch) => !batches.includes(batch));
  }

  private takeInNotes(): void {
    const known = new Set(this.waiting.flatMap(({ notes }) => notes));
    const found = this.journal.unwritten().filter(([note]) => !known.has(note));
    this.waiting = [...found.map(([note, changes]) => ({ changes, notes: [note] })), ...this.waiting];
    this.refresh([]);
  }

  private takeIn(raw: Raw, keys: readonly string[] | undefined): void {
    const updates: Updates = new Map();
    for (const key of keys ?? [...this.written.keys(), ...raw.keys()]) updates.set(key, unseal(key, raw.get(key)));
    if (!keys) {
      this.hasRead = true;
      const isRetiring = (key: string): boolean => this.waiting.some(({ retired }) => retired?.has(key));
      this.foreign.value = new Map([...raw].filter(([key]) => !updates.get(key) && !isRetiring(key)));
    }
    this.settle(updates);
  }

  private async write(batches: readonly Batch[]): Promise<boolean> {
    let updates: Updates;
    try {
      updates = await this.database.write(batches);
    } catch (error) {
      this.trouble.value = troubleFrom(error);
      return false;
    }
    this.forget(batches);
    if (this.waiting.length === 0 || this.trouble.peek() !== "full") this.trouble.value = undefined;
    this.settle(updates);
    this.setup.announce([...updates.keys()]);
    return true;
  }

  private settle(updates: Updates): void {
    for (const [key, entry] of updates) {
      if (entry) this.written.set(key, entry);
      else this.written.delete(key);
    }
    this.refresh(updates.keys());
  }

  private refresh(writtenKeys: Iterable<string>): void {
    const before = this.unwritten;
    const changes = this.waiting.flatMap((batch) => batch.changes);
    const unwritten = applyChanges(this.written, changes);
    this.unwritten = unwritten;
    this.shown.show(new Set([...writtenKeys, ...before.keys(), ...unwritten.keys()]), (key) => {
      const entry = unwritten.has(key) ? unwritten.get(key) : this.written.get(key);
      this.latestStamp = Math.max(this.latestStamp, entry?.stamp ?? 0);
      return entry;
    });
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.work.then(task);
    this.work = result.catch(() => {});
    return result;
  }
}
