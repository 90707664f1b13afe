/** A game's packs of levels, built-in and stored, and how far the player has come in each. */
import type { Level } from "../engine/game.ts";
import type { RecordedWin } from "../formats/built-in.ts";
import { newId, PACK, PROGRESS, type Progress, type StoredLevel, type StoredPack } from "../storage/records.ts";
import type { AppGame } from "./app-game.ts";
import { askToPersist } from "./platform/device.ts";
import { changeSettings, settings, store } from "./saved.ts";

export const BUILT_IN = "built-in";
/** Where levels from links are kept. */
const KEPT = "kept";

export interface Pack {
  readonly id: string;
  readonly name: string;
  readonly length: number;
  /** Undefined past the end, or if its text holds no level. Stored levels are read on demand. */
  levelAt(index: number): Level | undefined;
  /** Only built-in levels have them. */
  readonly wins: readonly RecordedWin[];
}

/** The id of a pack's records in the store. */
export const recordId = (app: AppGame, packId: string): string => `${app.game.id}/${packId}`;

export const levelFromText = (app: AppGame, text: string): Level | undefined =>
  app.files?.format.read(text).entries[0]?.level;

export const textOfLevel = (app: AppGame, level: Level): string => app.files?.format.write([level]) ?? "";

const builtInPacks = new Map<AppGame, Pack>();

export function builtInPack(app: AppGame): Pack {
  let pack = builtInPacks.get(app);
  if (!pack) {
    const { files } = app;
    const levels = files?.format.read(files.builtIn.text).entries.map(({ level }) => level) ?? app.fixedLevels ?? [];
    const wins = files?.builtIn.wins ?? [];
    pack = { id: BUILT_IN, name: app.title, length: levels.length, levelAt: (index) => levels[index], wins };
    builtInPacks.set(app, pack);
  }
  return pack;
}

const parsed = new WeakMap<StoredLevel, Level | undefined>();

function openPack(app: AppGame, id: string, { name, levels }: StoredPack): Pack {
  const levelAt = (index: number): Level | undefined => {
    const stored = levels[index];
    if (stored && !parsed.has(stored)) parsed.set(stored, levelFromText(app, stored.text));
    return parsed.get(stored);
  };
  return { id, name, length: levels.length, levelAt, wins: [] };
}

export function findPack(app: AppGame, id: string): Pack | undefined {
  if (id === BUILT_IN) return builtInPack(app);
  const stored = store.get(PACK, recordId(app, id));
  return stored && openPack(app, id, stored);
}

export function storedPacks(app: AppGame): Pack[] {
  return store.list(PACK, recordId(app, "")).map(([id, stored]) => openPack(app, id, stored));
}

/** The pack being played. If it is gone or empty, the built-in levels are back. */
export function activePack(app: AppGame): Pack {
  const chosen = findPack(app, settings().packs[app.game.id] ?? BUILT_IN);
  return chosen?.length ? chosen : builtInPack(app);
}

export function choosePack(app: AppGame, id: string): void {
  changeSettings(({ packs }) => ({ packs: { ...packs, [app.game.id]: id } }));
}

/** Changes a stored pack, as `Store.change` does. */
export function changePack(
  app: AppGame,
  id: string,
  change: (pack: StoredPack | undefined) => StoredPack | undefined,
): Promise<boolean> {
  askToPersist();
  return store.change(PACK, recordId(app, id), change);
}

export const toStored = (app: AppGame, level: Level): StoredLevel => ({ id: newId(), text: textOfLevel(app, level) });

export const KEPT_PACK_NAME = "From friends";

export function isKept(app: AppGame, level: Level): boolean {
  const text = textOfLevel(app, level);
  return store.get(PACK, recordId(app, KEPT))?.levels.some((kept) => kept.text === text) ?? false;
}

export function keepLevel(app: AppGame, level: Level): Promise<boolean> {
  askToPersist();
  return store.merge(PACK, recordId(app, KEPT), { name: KEPT_PACK_NAME, levels: [toStored(app, level)] });
}

export function parOf(app: AppGame, packId: string, index: number): number | undefined {
  return packId === BUILT_IN ? builtInPack(app).wins[index]?.par : undefined;
}

export function progressIn(app: AppGame, packId: string): Progress {
  return store.get(PROGRESS, recordId(app, packId)) ?? { highest: 0, bestScore: 0 };
}

/** The index of the level that the player has come to. One that cannot be started must not bar the way. */
export function furthestLevel(app: AppGame, pack: Pack): number {
  const isBarred = (level?: Level): unknown => !level || app.files?.format.whyUnplayable(level);
  let index = Math.min(pack.length - 1, progressIn(app, pack.id).highest);
  while (index < pack.length - 1 && isBarred(pack.levelAt(index))) index++;
  return index;
}

/** The index of the last level that a game may be started from. */
export function lastOpenLevel(app: AppGame, pack: Pack): number {
  if (app.openLevels === "first") return 0;
  return app.openLevels === "all" ? pack.length - 1 : furthestLevel(app, pack);
}

/** The index of the level that a new game starts on, unless the player picks another. */
export const startingLevel = (app: AppGame, pack: Pack): number =>
  Math.min(furthestLevel(app, pack), lastOpenLevel(app, pack));
