/** A pack as it stands at one moment. A change makes a new one. */
import type { Level } from "../engine/game.ts";
import type { Entry } from "../storage/entry.ts";
import { BUILT_IN, type StoredLevel } from "../storage/records.ts";
import { type GameLevels, identityOf, levelFromText } from "./game-levels.ts";

export { BUILT_IN };
export const SECOND_CAMPAIGN = "built-in-2";
export const LESSONS = "lessons";
/** These two are on no shelf: their levels are made as they are wanted. */
export const DAILY = "daily";
export const ENDLESS = "endless";

export const isCampaign = (packId: string): boolean => packId === BUILT_IN || packId === SECOND_CAMPAIGN;
export const shipsWithGame = (packId: string): boolean => isCampaign(packId) || packId === LESSONS;
export const isMade = (packId: string): boolean => packId === DAILY || packId === ENDLESS;

/** A level's place in a pack. It keeps its id while the level is edited or moved. */
export interface Place {
  readonly id: string;
  readonly rank: number;
  /** The identity of the level that is there now. */
  readonly key: string;
  /** Read on demand. Undefined if its text holds no level. */
  readonly level: Level | undefined;
}

/** A level with its identity, wherever it stands. */
export type KnownLevel = Pick<Place, "key" | "level">;

export interface Pack {
  readonly id: string;
  readonly name: string;
  readonly places: readonly Place[];
}

export const indexOfPlace = ({ places }: Pack, id: string): number => places.findIndex((place) => place.id === id);

export function readBuiltInPack(levels: GameLevels, source = levels.files?.builtIn): Pack {
  const { files, fixedLevels = [], title } = levels;
  const all = source && files ? files.format.read(source).entries.map(({ level }) => level) : fixedLevels;
  const places = all.map((level, index) => ({
    id: `${index}`,
    rank: index,
    key: identityOf(levels, level),
    level,
  }));
  return { id: BUILT_IN, name: title, places };
}

type KeyedText = Pick<StoredLevel, "key" | "text">;

const parsed = new WeakMap<KeyedText, Level | undefined>();

export class StoredPlace implements Place {
  constructor(
    readonly id: string,
    readonly rank: number,
    private readonly stored: KeyedText,
    private readonly levels: GameLevels,
  ) {}

  get key(): string {
    return this.stored.key;
  }

  get level(): Level | undefined {
    if (!parsed.has(this.stored)) parsed.set(this.stored, levelFromText(this.levels, this.stored.text));
    return parsed.get(this.stored);
  }
}

/** Equal ranks go by id, so every tab sees one order. */
export function placesInOrder(
  levels: GameLevels,
  stored: ReadonlyMap<string, Entry<StoredLevel>>,
  rankOf: (id: string) => number | undefined,
): Place[] {
  const places = Array.from(stored, ([id, { data }]) => new StoredPlace(id, rankOf(id) ?? data.rank, data, levels));
  return places.sort((a, b) => a.rank - b.rank || (a.id < b.id ? -1 : 1));
}

/** The name, numbered if it is taken. */
export function unusedName(stem: string, taken: readonly string[]): string {
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem} ${number}`;
  return name;
}
