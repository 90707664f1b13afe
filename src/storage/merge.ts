/** The one rule for what a change does. The database and each tab's own copy both follow it. */
import type { Change, Entry, Kind } from "./entry.ts";
import { isUnder, marksOver, pathMarkedBy } from "./marks.ts";
import { kindOf } from "./records.ts";

/** By key, what changes would leave there; undefined for nothing. */
export type Updates = Map<string, Entry | undefined>;

/** Separates a record's key from the name of a rival version of it. */
export const RIVAL = "~";

const takesAccountOf = (entry: Entry, other: Entry): boolean => (entry.seen?.[other.by] ?? -1) >= other.stamp;

function outranks(kind: Kind<unknown> | undefined, incoming: Entry, kept: Entry): boolean {
  const lead = kind?.compare?.(incoming, kept) || incoming.stamp - kept.stamp;
  return lead > 0 || (lead === 0 && incoming.by > kept.by);
}

/** The incoming version takes the place. One that it was made in ignorance of is set beside it. */
function joinVersions(kind: Kind<unknown>, [key, incoming]: Change, kept: Entry, updates: Updates): void {
  if (takesAccountOf(kept, incoming)) return;
  const seen = { ...kept.seen };
  for (const [tab, stamp] of Object.entries(incoming.seen ?? {})) seen[tab] = Math.max(stamp, seen[tab] ?? 0);
  updates.set(key, { ...incoming, seen });
  if (!takesAccountOf(incoming, kept) && kind.areRivals?.(kept.data, incoming.data)) {
    updates.set(`${key}${RIVAL}${kept.by}${kept.stamp.toString(36)}`, kept);
  }
}

/** `records` must hold the changes' keys, the marks over them, and whatever is under a path that they mark. */
export function applyChanges(records: ReadonlyMap<string, Entry>, changes: readonly Change[]): Updates {
  const updates: Updates = new Map();
  const current = (key: string): Entry | undefined => (updates.has(key) ? updates.get(key) : records.get(key));
  const sweep = (path: string, upTo: number): void => {
    for (const key of [...records.keys(), ...updates.keys()]) {
      if (isUnder(key, path) && (current(key)?.stamp ?? Number.POSITIVE_INFINITY) <= upTo) updates.set(key, undefined);
    }
  };
  for (const change of changes) {
    const [key, incoming] = change;
    if (marksOver(key).some((mark) => (current(mark)?.stamp ?? -1) >= incoming.stamp)) continue;
    const [kind, kept, path] = [kindOf(key), current(key), pathMarkedBy(key)];
    if (kept && kind?.areRivals) joinVersions(kind, change, kept, updates);
    else if (!kept || outranks(kind, incoming, kept)) updates.set(key, incoming);
    if (path !== undefined) sweep(path, incoming.stamp);
  }
  return updates;
}
