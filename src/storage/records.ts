/** Every kind of thing that is stored, with its version and its shape. docs/storage.md says how to change one. */
import * as v from "valibot";
import { hashText } from "../formats/hash.ts";
import type { Kind } from "./entry.ts";
import { MARK } from "./marks.ts";
import { SETTING } from "./settings.ts";

export const Integer = v.pipe(v.number(), v.safeInteger());
export const Count = v.pipe(Integer, v.minValue(0));
const Rank = v.pipe(v.number(), v.finite());
export const ReplaySchema = v.object({ rulesVersion: Count, seed: Integer, moves: v.string() });

const kind = <T>(name: string, schema: v.GenericSchema<unknown, T>, more?: Partial<Kind<T>>): Kind<T> => ({
  name,
  version: 2,
  schema,
  ...more,
});

export const BUILT_IN = "built-in";

/** By `game/pack`. Without this record a pack's levels do not count. */
export const PACK = kind("packs", v.object({ name: v.string() }));

const LevelSchema = v.object({
  /** One level, as its game's format writes it. */
  text: v.string(),
  /** Its identity, so that wins can be counted without reading the levels. */
  key: v.string(),
  /** Places in a pack are in order of this. */
  rank: Rank,
  /** Unlike a stamp, this survives a backup. */
  editedAt: Count,
});
export type StoredLevel = v.InferOutput<typeof LevelSchema>;

/** By `game/pack/place`. */
export const LEVEL = kind("levels", LevelSchema, { areRivals: (first, second) => first.text !== second.text });

/** By `game/pack/place`: the rank of a level that has been moved. Being apart, a move never clashes with an edit. */
export const RANK = kind("ranks", Rank);

/** By `game/level key`: a win that shows that the level can be won. */
export const PROOF = kind("proofs", ReplaySchema);

/** By `game/level key`: the player has won the level. */
export const WIN = kind("wins", v.literal(true));

const RunSchema = v.object({ ...ReplaySchema.entries, ticks: Count });
export type StoredRun = v.InferOutput<typeof RunSchema>;

/** By `game/level key/run name`: a candidate for the level's best. None can overwrite another. */
export const RUN = kind("runs", RunSchema);

export const nameOfRun = ({ seed, moves }: StoredRun): string => hashText(`${seed} ${moves}`);

/** By `game/pack`: the best score, and the id of the game that first reached it. Stamped with that game's start. */
export const SCORE = kind("scores", v.object({ score: Count, setBy: v.string() }), {
  compare: (first, second) => first.data.score - second.data.score || second.stamp - first.stamp,
});

/** One go at a level, from its start or a restart. */
const TakeSchema = v.object({
  seed: Integer,
  carry: v.array(Integer),
  moves: v.string(),
  seconds: v.number(),
  assisted: v.boolean(),
});
export type StoredTake = v.InferOutput<typeof TakeSchema>;

const SavedGameSchema = v.object({
  game: v.string(),
  mode: v.picklist(["arcade", "practice", "single"]),
  /** Both are empty for a level from a link. */
  pack: v.string(),
  place: v.string(),
  /** Where the level stood when it was saved. It is only ever shown. */
  index: Count,
  /** The level itself, in case the pack changes. Empty for a game with no level files. */
  levelText: v.string(),
  rulesVersion: Count,
  ...TakeSchema.entries,
  /** Moves that were taken back, and can be redone. */
  ahead: v.string(),
  /** The takes that restarts ended, the latest last. */
  earlier: v.array(TakeSchema),
  /** The takes that were undone back across a restart, the nearest first. Their moves are all still to be redone. */
  later: v.optional(v.array(TakeSchema)),
  /** A hash of where the moves led, to tell whether newer rules lead elsewhere. */
  outcome: v.string(),
  score: v.optional(Count),
  /** Whether an earlier level or life of this game was assisted. */
  assistedBefore: v.boolean(),
  ghost: v.optional(ReplaySchema),
  /** True if the player did not choose to leave, so the app should open here. */
  interrupted: v.boolean(),
  savedAt: Count,
});
export type SavedGame = v.InferOutput<typeof SavedGameSchema>;

/** By an id of its own. Stamped with its start, so a reset or a deletion outranks every save that it goes on to make. */
export const GAME = kind("games", SavedGameSchema, {
  compare: (first, second) => first.stamp - second.stamp || first.data.savedAt - second.data.savedAt,
});

const DaySchema = v.object({
  text: v.string(),
  key: v.string(),
  /** The coach's, as a move script. */
  route: v.string(),
  /** The games of this level that were begun on its day. */
  begunBy: v.array(v.string()),
  /** Set by a win that counts for the streak. The offset is in minutes ahead of UTC. */
  wonOnTime: v.optional(v.object({ utcOffset: v.pipe(v.number(), v.finite()) })),
});
export type StoredDay = v.InferOutput<typeof DaySchema>;

/** By `game/YYYY-MM-DD`: a daily level that the player has met. */
export const DAY = kind("days", DaySchema, {
  compare: (first, second) => Number(!second.data.wonOnTime) - Number(!first.data.wonOnTime),
});

export const KINDS: readonly Kind<unknown>[] = [SETTING, PACK, LEVEL, RANK, PROOF, WIN, RUN, SCORE, GAME, DAY, MARK];

const BY_NAME = new Map(KINDS.map((one) => [one.name, one]));

export const kindOf = (key: string): Kind<unknown> | undefined => BY_NAME.get(key.slice(0, key.indexOf("/")));
