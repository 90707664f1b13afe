/** Works out how packs from elsewhere join those that are here, so that no version of any level is lost. */
import { hashText } from "../formats/hash.ts";
import { MAX_LEVELS } from "../formats/limits.ts";
import { type Edit, keyOf, put } from "../storage/entry.ts";
import { LEVEL, PACK, RANK, type StoredLevel } from "../storage/records.ts";
import type { Store } from "../storage/store.ts";
import type { Arrivals } from "./arrivals.ts";

/** What happens to one pack. */
export interface PackPlan {
  readonly name: string;
  readonly isNew: boolean;
  /** Its name where it comes from, if that is another. It keeps the one it has here. */
  readonly otherName?: string;
  added: number;
  /** Levels whose version here is the older, and gives way. */
  replaced: number;
  /** Levels whose arriving version is the older. */
  outdated: number;
  /** Levels for which the pack has no room. */
  overflowed: number;
}

export interface SideNames {
  /** The pack for versions that gave way. */
  readonly versions: (name: string) => string;
  readonly overflow: (name: string) => string;
}

/** Gathers levels in a pack beside their own. Doing it again adds nothing. */
function sidePack(
  store: Store,
  id: string,
  name: string,
  edits: Edit[],
): (place: string, level: StoredLevel) => boolean {
  let isMade = store.get(PACK, id) !== undefined;
  return (place, level) => {
    let levelId = `${id}/${place}-${hashText(level.text)}`;
    // One that was gathered before may since have been edited into something else.
    while ((store.get(LEVEL, levelId)?.text ?? level.text) !== level.text) levelId += "-again";
    if (store.get(LEVEL, levelId)) return false;
    if (!isMade) edits.push(put(PACK, id, { name }));
    isMade = true;
    edits.push(put(LEVEL, levelId, level));
    return true;
  };
}

function mergePack(
  store: Store,
  [id, { name: arrivingName }]: [string, { name: string }],
  arriving: ReadonlyMap<string, StoredLevel>,
  ranks: ReadonlyMap<string, number>,
  names: SideNames,
  edits: Edit[],
): PackPlan {
  const [heading, here] = [store.get(PACK, id), store.list(LEVEL, id)];
  const name = heading?.name ?? arrivingName;
  const otherName = name === arrivingName ? undefined : arrivingName;
  const plan: PackPlan = { name, isNew: !heading, otherName, added: 0, replaced: 0, outdated: 0, overflowed: 0 };
  if (!heading) edits.push(put(PACK, id, { name }));
  const keepVersion = sidePack(store, `${id}-versions`, names.versions(name), edits);
  const keepOverflow = sidePack(store, `${id}-more`, names.overflow(name), edits);
  // Two devices give one level of a collection two ids.
  const underOtherIds = new Set([...here].flatMap(([place, { data }]) => (arriving.has(place) ? [] : data.text)));

  for (const [place, level] of arriving) {
    const [levelId, kept] = [`${id}/${place}`, here.get(place)?.data];
    if (kept ? kept.text === level.text : underOtherIds.has(level.text)) continue;
    if (kept && kept.editedAt >= level.editedAt) {
      if (keepVersion(place, level)) plan.outdated++;
    } else if (kept) {
      keepVersion(place, kept);
      edits.push(put(LEVEL, levelId, { ...level, rank: kept.rank }));
      plan.replaced++;
    } else if (heading && here.size + plan.added >= MAX_LEVELS) {
      if (keepOverflow(place, level)) plan.overflowed++;
    } else {
      const rank = ranks.get(levelId);
      edits.push(put(LEVEL, levelId, level), ...(rank === undefined ? [] : [put(RANK, levelId, rank)]));
      plan.added++;
    }
  }
  return plan;
}

/** `isWanted` can leave out a pack, by its key. */
export function mergePacks(
  store: Store,
  arrivals: Arrivals,
  names: SideNames,
  isWanted: (key: string) => boolean = () => true,
): { packs: PackPlan[]; edits: Edit[] } {
  const byPack = new Map<string, Map<string, StoredLevel>>();
  for (const [id, level] of arrivals.of(LEVEL)) {
    const slash = id.lastIndexOf("/");
    const packId = id.slice(0, slash);
    byPack.set(packId, (byPack.get(packId) ?? new Map()).set(id.slice(slash + 1), level));
  }
  const edits: Edit[] = [];
  const packs = [...arrivals.of(PACK)]
    .filter(([id]) => isWanted(keyOf(PACK, id)))
    .map((pack) => mergePack(store, pack, byPack.get(pack[0]) ?? new Map(), arrivals.of(RANK), names, edits));
  return { packs, edits };
}
