/** Records from a backup or an older version, brought to today's form and sorted by kind. */
import type { Level } from "../engine/game.ts";
import type { Found } from "../storage/backup.ts";
import type { Kind } from "../storage/entry.ts";
import { kindOf } from "../storage/records.ts";
import { type LevelFacts, migrate } from "../storage/version-1.ts";
import {
  type Catalogue,
  type GameLevels,
  identityOf,
  identityOfText,
  levelFromText,
  whyUnplayable,
} from "./game-levels.ts";
import { readBuiltInPack } from "./pack.ts";

export interface Arrivals {
  /** By id. */
  of<T>(kind: Kind<T>): ReadonlyMap<string, T>;
  /** The games that the records speak of, by id. */
  readonly games: ReadonlyMap<string, GameLevels>;
}

/** Version 1 counted the furthest level reached. Where any level could be chosen, that vouches for the last one alone. */
function keysWonBy(levels: GameLevels, highest: number, texts?: readonly string[]): string[] {
  const passed = texts
    ? texts.slice(0, highest).map((text) => levelFromText(levels, text))
    : readBuiltInPack(levels)
        .places.slice(0, highest)
        .map(({ level }) => level);
  const won = passed.filter((level): level is Level => !whyUnplayable(levels, level));
  return won.slice(levels.openLevels === "all" ? -1 : 0).map((level) => identityOf(levels, level));
}

/** Loads only the games that are spoken of. It rejects if one cannot be loaded. */
export async function receive(
  { current, old }: Found,
  catalogue: Catalogue,
  isWhole: LevelFacts["isWhole"] = () => true,
): Promise<Arrivals> {
  const keys = [...current.map(({ key }) => key), ...old.flatMap((records) => [...records.keys()])];
  const games = new Map<string, GameLevels>();
  for (const id of new Set(keys.map((key) => key.split("/", 2)[1]))) {
    const levels = await catalogue(id);
    if (levels) games.set(id, levels);
  }
  const ifKnown = <T>(game: string, ask: (levels: GameLevels) => T): T | undefined => {
    const levels = games.get(game);
    return levels && ask(levels);
  };
  const facts: LevelFacts = {
    keyOfText: (game, text) => ifKnown(game, (levels) => identityOfText(levels, text)) ?? "",
    keysWonBy: (game, highest, texts) => ifKnown(game, (levels) => keysWonBy(levels, highest, texts)) ?? [],
    isWhole,
  };
  const byKind = new Map<Kind<unknown> | undefined, Map<string, unknown>>();
  // Of two records with one key, that which was in use comes last and stands.
  for (const { key, data } of [
    ...old.toReversed().flatMap((records) => migrate(records, facts)),
    ...current.toReversed(),
  ]) {
    const kind = kindOf(key);
    byKind.set(kind, (byKind.get(kind) ?? new Map()).set(key.slice(key.indexOf("/") + 1), data));
  }
  return { of: (kind) => (byKind.get(kind) ?? new Map()) as Map<string, never>, games };
}
