/**
 * The records of version 1, and what each becomes. They have other names than today's, so a tab that still runs that
 * version cannot overwrite one of today's.
 */
import * as v from "valibot";
import { type Edit, put } from "./entry.ts";
import { Versioned } from "./envelope.ts";
import {
  BUILT_IN,
  Count,
  GAME,
  Integer,
  LEVEL,
  nameOfRun,
  PACK,
  PROOF,
  ReplaySchema,
  RUN,
  SCORE,
  WIN,
} from "./records.ts";
import { SETTING, splitSettings } from "./settings.ts";

/** What a migration must be told about levels, of which storage knows nothing. */
export interface LevelFacts {
  keyOfText(game: string, text: string): string;
  /** The keys of the levels that a player had won if he had reached `highest`. Built-in levels have no `texts`. */
  keysWonBy(game: string, highest: number, texts?: readonly string[]): string[];
  /** Whether a stored pack's record still has the levels in the order that its progress was counted in. */
  isWhole(packId: string): boolean;
}

/** Sound records of version 1, by key. */
export type OldRecords = Map<string, unknown>;

interface OldKind<T> {
  readonly schema: v.GenericSchema<unknown, T>;
  migrate(id: string, data: T, facts: LevelFacts, others: OldRecords): Edit[];
}

const oldKind = <T>(schema: v.GenericSchema<unknown, T>, migrate: OldKind<T>["migrate"]): OldKind<T> => ({
  schema,
  migrate,
});

const OldPack = v.object({
  name: v.string(),
  levels: v.array(v.object({ id: v.string(), text: v.string(), proof: v.optional(ReplaySchema) })),
});
type OldPack = v.InferOutput<typeof OldPack>;

const OldGame = v.object({
  game: v.string(),
  mode: v.picklist(["arcade", "practice", "single"]),
  pack: v.string(),
  index: Count,
  levelText: v.string(),
  ...ReplaySchema.entries,
  carry: v.array(Integer),
  outcome: v.string(),
  seconds: v.number(),
  assisted: v.boolean(),
  ghost: v.optional(ReplaySchema),
  interrupted: v.boolean(),
  savedAt: Count,
});

const gameIn = (id: string): string => id.split("/")[0];

const packIn = (others: OldRecords, id: string): OldPack | undefined => others.get(`pack/${id}`) as OldPack | undefined;

/** An id is now part of a key, so it must have no slash and no twin. */
function placesOf({ levels }: OldPack): string[] {
  const taken = new Set<string>();
  return levels.map(({ id }, index) => {
    const place = id === "" || id.includes("/") || taken.has(id) ? `${index}-${id.replaceAll("/", "")}` : id;
    taken.add(place);
    return place;
  });
}

const OLD_KINDS = new Map<string, OldKind<unknown>>(
  Object.entries({
    settings: oldKind(SETTING.schema, (_, settings) =>
      Array.from(splitSettings(settings), ([name, part]) => put(SETTING, name, part)),
    ),

    progress: oldKind(v.object({ highest: Count, bestScore: Count }), (id, { highest, bestScore }, facts, others) => {
      const game = gameIn(id);
      const texts = facts.isWhole(id) ? packIn(others, id)?.levels.map(({ text }) => text) : undefined;
      const won = facts.keysWonBy(game, highest, id === `${game}/${BUILT_IN}` ? undefined : (texts ?? []));
      const wins = won.map((key) => put(WIN, `${game}/${key}`, true));
      return bestScore > 0 ? [...wins, put(SCORE, id, { score: bestScore, setBy: "" })] : wins;
    }),

    best: oldKind(RUN.schema, (id, run) => [put(RUN, `${id.split("/", 2).join("/")}/${nameOfRun(run)}`, run)]),

    pack: oldKind(OldPack, (id, pack, facts) => {
      const [game, places] = [gameIn(id), placesOf(pack)];
      const levels = pack.levels.flatMap(({ text, proof }, rank) => {
        const key = facts.keyOfText(game, text);
        const level = put(LEVEL, `${id}/${places[rank]}`, { text, key, rank, editedAt: 0 });
        return proof ? [level, put(PROOF, `${game}/${key}`, proof)] : [level];
      });
      return [put(PACK, id, { name: pack.name }), ...levels];
    }),

    // In a stored pack the index may be out of date, so the place is left to be found by the level itself.
    suspended: oldKind(OldGame, (id, saved) => {
      const place = saved.pack === BUILT_IN ? `${saved.index}` : "";
      const assistedBefore = saved.assisted && saved.mode === "arcade";
      return [put(GAME, id, { ...saved, place, ahead: "", earlier: [], assistedBefore })];
    }),
  }),
);

const split = (key: string): [OldKind<unknown> | undefined, string] => {
  const slash = key.indexOf("/");
  return [OLD_KINDS.get(key.slice(0, slash)), key.slice(slash + 1)];
};

export const isOldKind = (key: string): boolean => split(key)[0] !== undefined;

/** A record's data, if it is of version 1 and sound. */
export function oldDataIn(key: string, stored: unknown): unknown {
  const [kind] = split(key);
  if (!kind || !v.is(Versioned, stored) || stored.version !== 1) return undefined;
  const parsed = v.safeParse(kind.schema, stored.data);
  return parsed.success ? parsed.output : undefined;
}

export function migrate(records: OldRecords, facts: LevelFacts): Edit[] {
  return [...records].flatMap(([key, data]) => {
    const [kind, id] = split(key);
    return kind?.migrate(id, data, facts, records) ?? [];
  });
}
