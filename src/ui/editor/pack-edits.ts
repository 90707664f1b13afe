/** Changes to a stored pack. Each is pure and goes by level id, as it may run on a pack that another tab has changed. */
import { MAX_LEVELS } from "../../formats/text-file.ts";
import type { StoredLevel, StoredPack } from "../../storage/records.ts";

export const indexOfLevel = ({ levels }: StoredPack, id: string): number =>
  levels.findIndex((level) => level.id === id);

export const isFull = ({ levels }: StoredPack): boolean => levels.length >= MAX_LEVELS;

/** Counts the other versions of a level that `saveLevel` has set beside it. */
export const countRivals = ({ levels }: StoredPack, id: string): number =>
  levels.filter((level) => level.id.startsWith(`${id}~`)).length;

/**
 * Stores a level that was made from the text `seen`. If something else is there by now, that is kept too, under an id
 * that ends in `spareId`. A level that has gone is put back. Both hold even in a full pack, since no work may be lost.
 */
export function saveLevel(pack: StoredPack, level: StoredLevel, seen: string, spareId: string): StoredPack {
  const index = indexOfLevel(pack, level.id);
  if (index < 0) return { ...pack, levels: [...pack.levels, level] };
  const found = pack.levels[index];
  if (found.text === level.text) return level.proof ? { ...pack, levels: pack.levels.with(index, level) } : pack;
  if (level.text === seen) return pack;
  const rivals = found.text === seen ? [] : [{ ...found, id: `${level.id}~${spareId}` }];
  return { ...pack, levels: pack.levels.toSpliced(index, 1, level, ...rivals) };
}

export function addLevel(pack: StoredPack, level: StoredLevel, afterId: string): StoredPack {
  if (isFull(pack)) return pack;
  return { ...pack, levels: pack.levels.toSpliced(indexOfLevel(pack, afterId) + 1 || pack.levels.length, 0, level) };
}

export function moveLevel(pack: StoredPack, id: string, place: number): StoredPack {
  const index = indexOfLevel(pack, id);
  if (index < 0) return pack;
  return { ...pack, levels: pack.levels.toSpliced(index, 1).toSpliced(place, 0, pack.levels[index]) };
}

/** Spares the level if it is no longer what the player agreed to delete. */
export function removeLevel(pack: StoredPack, { id, text }: StoredLevel): StoredPack {
  return { ...pack, levels: pack.levels.filter((level) => level.id !== id || level.text !== text) };
}
