/** The only code that touches IndexedDB. */
import { createStore, entries, promisifyRequest, type UseStore } from "idb-keyval";
import { asideKey, kindOf, seal, unseal } from "./envelope.ts";
import { newId } from "./records.ts";

/** A change to one record, as a function of what is stored at that moment. Undefined means no record. */
export interface Edit {
  readonly key: string;
  apply(current: unknown): unknown;
}

export class Database {
  private store: UseStore;

  constructor(private readonly name: string) {
    this.store = createStore(name, "records");
  }

  async readAll(): Promise<[string, unknown][]> {
    const all = await this.withRetry(() => entries(this.store));
    return all.map(([key, value]) => [String(key), value]);
  }

  /**
   * Applies edits in one transaction, so that all are stored or none, and another tab cannot come between a read and
   * its write. Resolves to what each key then holds. Keys of no known kind are written as they are.
   */
  write(edits: readonly Edit[]): Promise<Map<string, unknown>> {
    return this.withRetry(() =>
      this.store("readwrite", async (records) => {
        const keys = [...new Set(edits.map((edit) => edit.key))];
        const stored = await Promise.all(keys.map((key) => promisifyRequest(records.get(key))));
        let results: Map<string, unknown>;
        try {
          results = new Map(keys.map((key, index) => [key, rewrite(records, key, stored[index], edits)]));
        } catch (error) {
          records.transaction.abort();
          throw error;
        }
        await promisifyRequest(records.transaction);
        return results;
      }),
    );
  }

  /** Browsers drop connections without warning, so a failure is tried once more on a new one. */
  private async withRetry<T>(operation: () => Promise<T>): Promise<T> {
    try {
      return await operation();
    } catch {
      this.store = createStore(this.name, "records");
      return operation();
    }
  }
}

function rewrite(records: IDBObjectStore, key: string, stored: unknown, edits: readonly Edit[]): unknown {
  const kind = kindOf(key);
  let current = stored;
  if (kind && stored !== undefined) {
    const opened = unseal(key, stored);
    if ("fault" in opened) records.put(stored, asideKey(key, newId()));
    current = "data" in opened ? opened.data : undefined;
  }
  const next = edits.reduce((value, edit) => (edit.key === key ? edit.apply(value) : value), current);
  if (next === undefined) records.delete(key);
  else records.put(kind ? seal(kind, next) : next, key);
  return next;
}
