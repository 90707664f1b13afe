/** The app's one store, and the settings in it. */

import type { Bindings } from "../input/bindings.ts";
import type { Palette } from "../render/scene.ts";
import { paletteFor } from "../render/theme.ts";
import { DEFAULT_SETTINGS, SETTINGS, SETTINGS_ID, type Settings } from "../storage/records.ts";
import { Store } from "../storage/store.ts";
import type { AppGame } from "./app-game.ts";

const NAME = "gold-runner";

const otherTabs = new BroadcastChannel(NAME);
export const store: Store = new Store(NAME, () => otherTabs.postMessage("written"));
otherTabs.onmessage = () => store.load();

export const settings = (): Settings => store.get(SETTINGS, SETTINGS_ID) ?? DEFAULT_SETTINGS;

/** Changes only the settings named, so that another tab's changes stand. */
export function changeSettings(patch: Partial<Settings> | ((current: Settings) => Partial<Settings>)): void {
  store.change(SETTINGS, SETTINGS_ID, (current = DEFAULT_SETTINGS) => ({
    ...current,
    ...(typeof patch === "function" ? patch(current) : patch),
  }));
}

export const optionKey = (app: AppGame, name: string): string => `${app.game.id}.${name}`;

export const optionOf = (app: AppGame, name: string): boolean => settings().options[optionKey(app, name)] ?? false;

export const keysOf = (app: AppGame): Bindings => ({ ...app.keys, ...settings().keys[app.game.id] });

/** A level's palette in the player's theme. */
export const paletteOf = (app: AppGame, levelIndex = 0): Palette => paletteFor(app.scene, levelIndex, settings().theme);
