/** Restoring a backup is a plan that is shown, then applied. */

import { InputError } from "../engine/input-error.ts";
import { decodeBytes } from "../formats/text-file.ts";
import { MAX_BACKUP_BYTES, readBackup } from "../storage/backup.ts";
import type { Raw } from "../storage/database.ts";
import type { Edit } from "../storage/entry.ts";
import { joinSettings, SETTING, type Settings } from "../storage/settings.ts";
import type { Store } from "../storage/store.ts";
import { type Arrivals, receive } from "./arrivals.ts";
import type { Catalogue } from "./game-levels.ts";
import type { Library } from "./library.ts";
import { mergePacks, type PackPlan, type SideNames } from "./merge-packs.ts";
import { editsIn, mergeProgress, type ProgressPlan } from "./merge-progress.ts";
import { settingEdits } from "./preferences.ts";

export const RESTORED_NAMES: SideNames = {
  versions: (name) => `${name} (older versions)`,
  overflow: (name) => `${name} (more)`,
};

export interface RestorePlan {
  readonly packs: readonly PackPlan[];
  readonly progress: ProgressPlan;
  /** How many settings are different in the backup. */
  readonly settings: number;
  /** How many records neither version can read. They are kept aside. */
  readonly unreadable: number;
  /** Whether the backup has nothing that is not here already. */
  readonly changesNothing: boolean;
  /** Stores all of it or none, and resolves to which. */
  apply(withSettings: boolean): Promise<boolean>;
}

function plan(store: Store, arrivals: Arrivals, unreadable: Raw, current: () => Settings): RestorePlan {
  const theirs = joinSettings(arrivals.of(SETTING).values());
  const { packs, edits: packEdits } = mergePacks(store, arrivals, RESTORED_NAMES);
  const progress = mergeProgress(store, arrivals);
  const settings = settingEdits(current(), theirs).length;
  const asides = new Map([...unreadable].filter(([key]) => !store.foreign.peek().has(key)));
  return {
    packs,
    progress,
    settings,
    unreadable: asides.size,
    changesNothing: packEdits.length + editsIn(progress).length + settings + asides.size === 0,
    async apply(withSettings) {
      // Another tab may have edited a level while the plan was being read.
      await store.load();
      const edits: Edit[] = [...mergePacks(store, arrivals, RESTORED_NAMES).edits, ...editsIn(progress)];
      return store.saveWholly(withSettings ? [...edits, ...settingEdits(current(), theirs)] : edits, asides);
    },
  };
}

/** Changes nothing. Throws an `InputError` if the file cannot be restored. */
export async function planRestore(
  { store, preferences }: Library,
  file: Blob,
  catalogue: Catalogue,
): Promise<RestorePlan> {
  if (file.size > MAX_BACKUP_BYTES)
    throw new InputError("This file is too large to be a backup, so nothing was changed.");
  const found = readBackup(decodeBytes(new Uint8Array(await file.arrayBuffer())));
  const arrivals = await receive(found, catalogue).catch(() => {
    throw new InputError("A game in this backup could not be loaded, so nothing was changed. Go online and reload.");
  });
  if (!store.hasRead) throw new InputError("The browser's storage cannot be read, so nothing was changed.");
  return plan(store, arrivals, found.unreadable, () => preferences.current);
}
