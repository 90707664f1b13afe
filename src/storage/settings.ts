/** The settings. Each is a record of its own, so a change to one never carries an old value of another with it. */
import * as v from "valibot";
import { THEMES } from "../render/theme.ts";
import type { Kind } from "./entry.ts";

const between = (low: number, high: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(low), v.maxValue(high));

const AllSettings = v.object({
  sound: v.boolean(),
  music: v.boolean(),
  volume: between(0, 1),
  theme: v.picklist(THEMES),
  /** In place of a camera that follows the player. */
  wholeLevel: v.boolean(),
  speed: between(0.25, 1),
  keepMoving: v.boolean(),
  forgiving: v.boolean(),
  /** Whether a puzzle says when it can no longer be won. */
  warnsOfLoss: v.boolean(),
  keypad: v.picklist(["auto", "on", "off"]),
  keypadSize: v.picklist(["small", "medium", "large"]),
  leftHanded: v.boolean(),
  haptics: v.boolean(),
  /** By game, then command: the key codes that the player chose in place of the defaults. */
  keys: v.record(v.string(), v.record(v.string(), v.array(v.string()))),
  /** Switches that belong to one game, by `game.name`. */
  options: v.record(v.string(), v.boolean()),
  /** By game: the pack being played. */
  packs: v.record(v.string(), v.string()),
});
export type Settings = v.InferOutput<typeof AllSettings>;

export const DEFAULT_SETTINGS: Settings = {
  sound: true,
  music: true,
  volume: 0.7,
  theme: "colour",
  wholeLevel: false,
  speed: 1,
  keepMoving: false,
  forgiving: true,
  warnsOfLoss: true,
  keypad: "auto",
  keypadSize: "medium",
  leftHanded: false,
  haptics: true,
  keys: {},
  options: {},
  packs: {},
};

/** By name, as `volume` or `keys.runner`. It holds that part alone, as `{ volume: 0.4 }`. */
export const SETTING: Kind<Partial<Settings>> = { name: "setting", version: 2, schema: v.partial(AllSettings) };

/** The records for the settings that differ from the defaults. */
export function splitSettings(settings: Partial<Settings>): Map<string, Partial<Settings>> {
  const parts = new Map<string, Partial<Settings>>();
  for (const [name, value] of Object.entries(settings)) {
    if (typeof value === "object") {
      for (const [inner, choice] of Object.entries(value)) {
        parts.set(`${name}.${encodeURIComponent(inner)}`, { [name]: { [inner]: choice } });
      }
    } else if (value !== DEFAULT_SETTINGS[name as keyof Settings]) parts.set(name, { [name]: value });
  }
  return parts;
}

export function joinSettings(parts: Iterable<Partial<Settings>>): Settings {
  const joined: Record<string, unknown> = { ...DEFAULT_SETTINGS };
  for (const part of parts) {
    for (const [name, value] of Object.entries(part)) {
      if (value !== undefined)
        joined[name] = typeof value === "object" ? { ...(joined[name] as object), ...value } : value;
    }
  }
  return joined as Settings;
}
