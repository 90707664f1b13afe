import { Beacon } from "../engine/beacon.ts";
import { Database, type Edit } from "./database.ts";
import { keyBeforeAside, keyOf, kindOf, unseal } from "./envelope.ts";
import type { Kind } from "./records.ts";

/** Why the latest attempt to read or write failed. */
export type Trouble = "full" | "unavailable";

const troubleFrom = (error: unknown): Trouble =>
  (error as Error | null)?.name === "QuotaExceededError" ? "full" : "unavailable";

/** An edit that joins `data` to whatever is under `key`. */
export function mergeEdit(key: string, data: unknown): Edit {
  return { key, apply: (current) => (current === undefined ? data : kindOf(key)?.merge(current, data)) };
}

/**
 * Everything the player has saved, held in memory so that reading never waits. A change shows at once, and stays
 * queued until the database has taken it, so play goes on whatever happens to storage.
 */
export class Store extends Beacon {
  trouble: Trouble | undefined;
  /** Records that could not be read, as they were found. They are never overwritten. */
  unreadable = new Map<string, unknown>();
  private records = new Map<string, unknown>();
  private pending: Edit[] = [];
  private work: Promise<unknown> = Promise.resolve();
  private readonly database: Database;

  /** `onWrite` should get other tabs to `load` again. */
  constructor(
    name: string,
    private readonly onWrite: () => void = () => {},
  ) {
    super();
    this.database = new Database(name);
  }

  /** Whether any unreadable record has yet to be moved aside, which happens when its key is next written. */
  get hasUnreadableInPlace(): boolean {
    return [...this.unreadable.keys()].some((key) => keyBeforeAside(key) === undefined);
  }

  get<T>(kind: Kind<T>, id: string): T | undefined {
    return this.records.get(keyOf(kind, id)) as T | undefined;
  }

  /** The records whose ids start with `prefix`, by the rest of the id, in order. */
  list<T>(kind: Kind<T>, prefix = ""): [string, T][] {
    const start = keyOf(kind, prefix);
    const found = [...this.records].filter(([key]) => key.startsWith(start));
    return found.sort(([a], [b]) => (a < b ? -1 : 1)).map(([key, data]) => [key.slice(start.length), data as T]);
  }

  /**
   * Changes one record; undefined stands for none. `change` runs now on this tab's copy, and again on what is really
   * stored, which another tab may have changed: so it must be pure. Resolves to whether it was saved.
   */
  change<T>(kind: Kind<T>, id: string, change: (current: T | undefined) => T | undefined): Promise<boolean> {
    const edit: Edit = { key: keyOf(kind, id), apply: change as Edit["apply"] };
    this.pending.push(edit);
    this.show(edit.key, edit.apply(this.records.get(edit.key)));
    this.signal();
    return this.flush();
  }

  /** Stores a record, or merges it with the one that is there. */
  merge<T>(kind: Kind<T>, id: string, data: T): Promise<boolean> {
    return this.change(kind, id, (current) => (current === undefined ? data : kind.merge(current, data)));
  }

  remove(kind: Kind<unknown>, id: string): Promise<boolean> {
    return this.change(kind, id, () => undefined);
  }

  /** Tries to write every change that is still waiting. Resolves to whether none is left. */
  flush(): Promise<boolean> {
    return this.inTurn(async () => {
      if (this.pending.length === 0) return true;
      const edits = [...this.pending];
      // One record that does not fit must not hold back the small ones, which are tried alone.
      const keys = new Set(edits.map(({ key }) => key));
      const saved = await this.write(edits);
      if (saved || keys.size === 1 || this.trouble !== "full") return saved;
      for (const key of keys) await this.write(edits.filter((edit) => edit.key === key));
      if (this.pending.length > 0) this.trouble = "full";
      this.signal();
      return this.pending.length === 0;
    });
  }

  /** Stores all of the edits or, showing no trace of them, none. */
  writeTogether(edits: readonly Edit[]): Promise<boolean> {
    return this.inTurn(() => this.write(edits));
  }

  load(): Promise<void> {
    return this.inTurn(async () => {
      try {
        const recovered = this.adopt(await this.database.readAll());
        if (this.pending.length === 0) this.trouble = undefined;
        if (recovered.length > 0) await this.write(recovered);
      } catch (error) {
        this.trouble = troubleFrom(error);
      }
      this.signal();
    });
  }

  /** Every readable record, by key. */
  entries(): [string, unknown][] {
    return [...this.records];
  }

  /** The records whose latest changes the database has yet to take. */
  unwritten(): [string, unknown][] {
    return this.entries().filter(([key]) => this.pending.some((edit) => edit.key === key));
  }

  /** Takes in what the database holds. Returns the edits that bring back records set aside by an older version. */
  private adopt(stored: readonly [string, unknown][]): Edit[] {
    const recovered: Edit[] = [];
    this.records = new Map();
    this.unreadable = new Map();
    for (const [key, value] of stored) {
      const formerKey = keyBeforeAside(key);
      const opened = unseal(formerKey ?? key, value);
      if ("fault" in opened) this.unreadable.set(key, value);
      else if (formerKey) recovered.push(mergeEdit(formerKey, opened.data), { key, apply: () => undefined });
      else this.records.set(key, opened.data);
    }
    for (const edit of this.pending) this.show(edit.key, edit.apply(this.records.get(edit.key)));
    return recovered;
  }

  private async write(edits: readonly Edit[]): Promise<boolean> {
    try {
      const results = await this.database.write(edits);
      this.pending = this.pending.filter((edit) => !edits.includes(edit));
      for (const [key, result] of results) {
        const waiting = this.pending.filter((edit) => edit.key === key);
        this.show(
          key,
          waiting.reduce((value, edit) => edit.apply(value), result),
        );
      }
      this.trouble = undefined;
      this.onWrite();
    } catch (error) {
      this.trouble = troubleFrom(error);
    }
    this.signal();
    return this.trouble === undefined;
  }

  private show(key: string, data: unknown): void {
    if (data === undefined) this.records.delete(key);
    else if (kindOf(key)) this.records.set(key, data);
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.work.then(task);
    this.work = result.catch(() => {});
    return result;
  }
}
