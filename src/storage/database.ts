/** The only code that touches IndexedDB. */
import { createStore, promisifyRequest, type UseStore } from "idb-keyval";
import { type Change, type Entry, newId } from "./entry.ts";
import { asideKey, seal, unseal } from "./envelope.ts";
import { marksOver, pathMarkedBy } from "./marks.ts";
import { applyChanges, type Updates } from "./merge.ts";

/** Records as they are found, readable or not, by key. */
export type Raw = Map<string, unknown>;

/** What is stored together or not at all. */
export interface Batch {
  readonly changes: readonly Change[];
  /** Records to drop with no mark, since the changes make them needless. One given with a value goes only if it is still so. */
  readonly retired?: ReadonlyMap<string, unknown>;
  /** Unreadable records from a backup, to be kept as they are. */
  readonly asides?: ReadonlyMap<string, unknown>;
}

/** More keys than this are read quicker by one sweep than one by one. */
const MANY_KEYS = 500;

async function readRange(records: IDBObjectStore, into: Raw, range?: IDBKeyRange): Promise<void> {
  const [keys, values] = await Promise.all([
    promisifyRequest(records.getAllKeys(range)),
    promisifyRequest(records.getAll(range)),
  ]);
  for (const [index, key] of keys.entries()) into.set(String(key), values[index]);
}

async function readAll(records: IDBObjectStore): Promise<Raw> {
  const found: Raw = new Map();
  await readRange(records, found);
  return found;
}

async function readSome(records: IDBObjectStore, keys: readonly string[], folders: string[] = []): Promise<Raw> {
  const found: Raw = new Map();
  const readKey = async (key: string): Promise<void> => {
    const stored = await promisifyRequest(records.get(key));
    if (stored !== undefined) found.set(key, stored);
  };
  const readFolder = (path: string): Promise<void> =>
    readRange(records, found, IDBKeyRange.bound(`${path}/`, `${path}/\uffff`));
  await Promise.all([...Array.from(new Set(keys), readKey), ...folders.map(readFolder)]);
  return found;
}

async function applyBatches(records: IDBObjectStore, batches: readonly Batch[]): Promise<Updates> {
  const changes = batches.flatMap((batch) => batch.changes);
  const retired = batches.flatMap((batch) => [...(batch.retired ?? [])]);
  const marked = changes.flatMap(([key]) => pathMarkedBy(key) ?? []);
  const keys = [...changes, ...retired].map(([key]) => key);
  const raw = await (keys.length > MANY_KEYS
    ? readAll(records)
    : readSome(records, [...keys, ...keys.flatMap(marksOver), ...marked], marked));
  const readable = new Map<string, Entry>();
  for (const [key, stored] of raw) {
    const entry = unseal(key, stored);
    if (entry) readable.set(key, entry);
  }
  const updates = applyChanges(readable, changes);
  for (const [key, entry] of updates) {
    if (raw.has(key) && !readable.has(key)) records.put(raw.get(key), asideKey(key, newId()));
    if (entry) records.put(seal(key, entry), key);
    else records.delete(key);
  }
  for (const [key, expected] of retired) {
    if (expected !== undefined && JSON.stringify(raw.get(key)) !== JSON.stringify(expected)) continue;
    records.delete(key);
    updates.set(key, undefined);
  }
  for (const { asides = [] } of batches) for (const [key, stored] of asides) records.put(stored, key);
  // A change that lost tells its tab what it lost to.
  for (const [key] of changes) {
    if (updates.has(key)) continue;
    updates.set(key, readable.get(key));
    for (const mark of marksOver(key))
      if (!updates.has(mark) && readable.has(mark)) updates.set(mark, readable.get(mark));
  }
  return updates;
}

export class Database {
  private store: UseStore;
  private readonly live = new Set<IDBTransaction>();
  private frozen = false;

  constructor(private readonly name: string) {
    this.store = createStore(name, "records");
  }

  /** Every record or, given keys, at least those. */
  read(keys?: readonly string[]): Promise<Raw> {
    return this.transact("readonly", (records) =>
      keys && keys.length <= MANY_KEYS ? readSome(records, keys) : readAll(records),
    );
  }

  /** One transaction, so another tab cannot come between a read and its write. Resolves to what the keys then hold. */
  write(batches: readonly Batch[]): Promise<Updates> {
    return this.transact("readwrite", (records) => applyBatches(records, batches));
  }

  /** WebKit freezes a page that is left together with its transactions, whose locks then block every other page. */
  setFrozen(frozen: boolean): void {
    this.frozen = frozen;
    if (frozen) for (const transaction of this.live) abort(transaction);
  }

  /** Browsers drop connections without warning, so a failure is tried once more on a new one. */
  private async transact<T>(mode: IDBTransactionMode, work: (records: IDBObjectStore) => Promise<T>): Promise<T> {
    const attempt = async (): Promise<T> => {
      if (this.frozen) throw new DOMException("The page has been left.", "AbortError");
      return this.store(mode, (records) => this.run(records, work));
    };
    try {
      return await attempt();
    } catch (error) {
      if (this.frozen || (error as Error | null)?.name === "QuotaExceededError") throw error;
      this.store = createStore(this.name, "records");
      return attempt();
    }
  }

  private async run<T>(records: IDBObjectStore, work: (records: IDBObjectStore) => Promise<T>): Promise<T> {
    const { transaction } = records;
    const ending = new Promise<void>((resolve, reject) => {
      // WebKit gives the cause on the request, and may leave the transaction's own error null.
      let cause: DOMException | null = null;
      transaction.onerror = ({ target }) => {
        cause ??= (target as IDBRequest).error;
      };
      transaction.onabort = () => reject(cause ?? transaction.error);
      transaction.oncomplete = () => resolve();
    });
    this.live.add(transaction);
    // The page may have been left while the connection was opening.
    if (this.frozen) abort(transaction);
    try {
      return (await Promise.all([work(records), ending]))[0];
    } catch (error) {
      abort(transaction);
      throw error;
    } finally {
      this.live.delete(transaction);
    }
  }
}

function abort(transaction: IDBTransaction): void {
  try {
    transaction.abort();
  } catch {
    // It has ended already.
  }
}
