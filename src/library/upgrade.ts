/** Takes in what an older version stored, at the first start and whenever a tab that still runs it has written more. */
import { sortRecords } from "../storage/backup.ts";
import { keyOf, put } from "../storage/entry.ts";
import { GAME, PACK, type SavedGame } from "../storage/records.ts";
import { SETTING } from "../storage/settings.ts";
import type { Store } from "../storage/store.ts";
import { receive } from "./arrivals.ts";
import type { Catalogue } from "./game-levels.ts";
import { mergePacks, type SideNames } from "./merge-packs.ts";
import { editsIn, mergeProgress } from "./merge-progress.ts";

/** Older than any deletion or reset, which therefore stand. Two tabs that upgrade at once make the same changes. */
const LONG_AGO = 1;
const AUTHOR = "version-1";

const NAMES: SideNames = {
  versions: (name) => `${name} (other versions)`,
  overflow: (name) => `${name} (more)`,
};

/**
 * Resolves once the old records show, to the names of any packs that other versions of levels were put in. The old
 * records are removed in the transaction that stores their new form.
 */
export async function upgrade(store: Store, catalogue: Catalogue): Promise<string[]> {
  const stored = store.foreign.peek();
  const notes = store.hasRead ? store.journal.oldNotes() : [];
  // A note holds a later state of its record, so it takes that record's place.
  const found = sortRecords(new Map([...stored, ...notes.flatMap(([, note]) => note)]));
  const retired = new Map([...stored].filter(([key]) => !found.unreadable.has(key)));
  if (retired.size + notes.length === 0) return [];

  const isUndeleted = (key: string): boolean => !store.isDeletedSince(key, LONG_AGO);
  // Once a pack has been taken in, an old tab writes only those of its levels that it edits.
  const isWhole = (id: string): boolean => !store.get(PACK, id) && isUndeleted(keyOf(PACK, id));
  const arrivals = await receive(found, catalogue, isWhole);
  const { packs, edits: packEdits } = mergePacks(store, arrivals, NAMES, isUndeleted);
  const progress = mergeProgress(store, arrivals);
  // A game that has been played on since it was taken in has forked, and both lines are kept.
  const laterGames = progress.laterGames.map((edit) => {
    const isForked = store.entry(GAME, edit.key.slice(GAME.name.length + 1))?.by !== AUTHOR;
    return isForked ? { ...edit, key: `${edit.key}-${(edit.data as SavedGame).savedAt.toString(36)}` } : edit;
  });
  const edits = [
    ...Array.from(arrivals.of(SETTING), ([name, part]) => put(SETTING, name, part)),
    ...packEdits,
    ...editsIn({ ...progress, laterGames }),
  ];
  const noteNames = notes.map(([name]) => name);
  store.convert(
    edits.map((edit) => ({ ...edit, stamp: LONG_AGO })),
    AUTHOR,
    retired,
    noteNames,
  );
  return packs.flatMap(({ name, outdated }) => (outdated > 0 ? NAMES.versions(name) : []));
}
