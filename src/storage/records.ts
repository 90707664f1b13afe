/** Every kind of thing that is stored, with its version and its shape. docs/storage.md says how to change one. */
import * as v from "valibot";
import { THEMES } from "../render/theme.ts";

export interface Kind<T> {
  /** Its records' keys are `name/id`. */
  readonly name: string;
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, T>;
  /** Joins a record from a backup to the one that is here, losing nothing from either if it can. */
  merge(kept: T, incoming: T): T;
}

const Integer = v.pipe(v.number(), v.safeInteger());
const Count = v.pipe(Integer, v.minValue(0));
const between = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(low), v.maxValue(high));
const replayFields = { rulesVersion: Count, seed: Integer, moves: v.string() };

const SettingsSchema = v.object({
  sound: v.optional(v.boolean(), true),
  music: v.optional(v.boolean(), true),
  volume: v.optional(between(0, 1), 0.7),
  theme: v.optional(v.picklist(THEMES), "colour"),
  speed: v.optional(between(0.25, 1), 1),
  keepMoving: v.optional(v.boolean(), false),
  keypad: v.optional(v.picklist(["auto", "on", "off"]), "auto"),
  keypadSize: v.optional(v.picklist(["small", "medium", "large"]), "medium"),
  leftHanded: v.optional(v.boolean(), false),
  haptics: v.optional(v.boolean(), true),
  /** By game, then command: the key codes that the player chose in place of the defaults. */
  keys: v.optional(v.record(v.string(), v.record(v.string(), v.array(v.string()))), {}),
  /** Switches that belong to one game, by `game.name`. */
  options: v.optional(v.record(v.string(), v.boolean()), {}),
  /** By game: the pack being played. */
  packs: v.optional(v.record(v.string(), v.string()), {}),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;
export const DEFAULT_SETTINGS: Settings = v.parse(SettingsSchema, {});
export const SETTINGS_ID = "app";

export const SETTINGS: Kind<Settings> = {
  name: "settings",
  version: 1,
  schema: SettingsSchema,
  merge: (_, incoming) => incoming,
};

/** `highest` is the index of the furthest level reached, and equals the number of levels once all are won. */
const ProgressSchema = v.object({ highest: Count, bestScore: Count });
export type Progress = v.InferOutput<typeof ProgressSchema>;

/** By `game/pack`. */
export const PROGRESS: Kind<Progress> = {
  name: "progress",
  version: 1,
  schema: ProgressSchema,
  merge: (kept, incoming) => ({
    highest: Math.max(kept.highest, incoming.highest),
    bestScore: Math.max(kept.bestScore, incoming.bestScore),
  }),
};

const BestSchema = v.object({ ...replayFields, ticks: Count });
export type Best = v.InferOutput<typeof BestSchema>;

/** By `game/level key/rules version`. */
export const BEST: Kind<Best> = {
  name: "best",
  version: 1,
  schema: BestSchema,
  merge: (kept, incoming) => (incoming.ticks < kept.ticks ? incoming : kept),
};

/** `text` is one level, as its game's format writes it. `proof` is a win of exactly that text. */
const StoredLevelSchema = v.object({ id: v.string(), text: v.string(), proof: v.optional(v.object(replayFields)) });
export type StoredLevel = v.InferOutput<typeof StoredLevelSchema>;

const PackSchema = v.object({ name: v.string(), levels: v.array(StoredLevelSchema) });
export type StoredPack = v.InferOutput<typeof PackSchema>;

/** By `game/pack`. */
export const PACK: Kind<StoredPack> = {
  name: "pack",
  version: 1,
  schema: PackSchema,
  merge(kept, incoming) {
    const texts = new Set(kept.levels.map(({ text }) => text));
    const ids = new Set(kept.levels.map(({ id }) => id));
    const missing = incoming.levels.filter(({ text }) => !texts.has(text));
    const added = missing.map((level) => (ids.has(level.id) ? { ...level, id: newId() } : level));
    return { ...kept, levels: [...kept.levels, ...added] };
  },
};

const SuspendedSchema = v.object({
  game: v.string(),
  mode: v.picklist(["arcade", "practice", "single"]),
  pack: v.string(),
  index: Count,
  /** The level itself, in case the pack changes. Empty for a game with no level files. */
  levelText: v.string(),
  ...replayFields,
  carry: v.array(Integer),
  /** A hash of where the moves led, to tell whether newer rules lead elsewhere. */
  outcome: v.string(),
  seconds: v.number(),
  assisted: v.boolean(),
  ghost: v.optional(v.object(replayFields)),
  /** True if the player did not choose to leave, so the app should open here. */
  interrupted: v.boolean(),
  savedAt: Count,
});
export type Suspended = v.InferOutput<typeof SuspendedSchema>;

/** A game in progress, by an id of its own so that two tabs keep two. */
export const SUSPENDED: Kind<Suspended> = {
  name: "suspended",
  version: 1,
  schema: SuspendedSchema,
  merge: (kept, incoming) => (incoming.savedAt > kept.savedAt ? incoming : kept),
};

export const KINDS: readonly Kind<unknown>[] = [SETTINGS, PROGRESS, BEST, PACK, SUSPENDED];

/** Unique, and in order of making. `crypto.randomUUID` is missing over plain HTTP. */
export function newId(): string {
  return Date.now().toString(36) + crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}
