/** The app's one library and lobby, and short ways into them for the views. */
import type { Clock } from "../engine/clock.ts";
import { type Bindings, resolveBindings } from "../input/bindings.ts";
import type { GameInput } from "../input/game-input.ts";
import { layout } from "../input/layout.ts";
import type { GameLevels } from "../library/game-levels.ts";
import { type Holdings, Library } from "../library/library.ts";
import type { SettingsPatch } from "../library/preferences.ts";
import { Lobby } from "../play/lobby.ts";
import type { Palette } from "../render/scene.ts";
import { paletteFor } from "../render/theme.ts";
import { Journal } from "../storage/journal.ts";
import { kindOf, LEVEL, SCORE, WIN } from "../storage/records.ts";
import type { Settings } from "../storage/settings.ts";
import { Store } from "../storage/store.ts";
import type { GameLook } from "./game-look.ts";
import { askToPersist } from "./platform/device.ts";
import { webLocks } from "./platform/locks.ts";

const clock: Clock = { now: Date.now, rest: () => new Promise((resolve) => setTimeout(resolve)) };

/** Not version 1's channel: a tab on that version would take the news for its own records having gone. */
const otherTabs = new BroadcastChannel("gold-runner/changes");

const WORTH_KEEPING: readonly unknown[] = [LEVEL, WIN, SCORE];

export const store: Store = new Store({
  name: "gold-runner",
  clock,
  journal: new Journal(() => localStorage),
  announce(keys) {
    otherTabs.postMessage(keys);
    if (keys.some((key) => WORTH_KEEPING.includes(kindOf(key)))) askToPersist();
  },
});
otherTabs.onmessage = ({ data: keys }) => store.load(keys);
addEventListener("pagehide", () => store.setFrozen(true));
addEventListener("pageshow", ({ persisted }) => {
  store.setFrozen(false);
  if (persisted) store.load();
});

export const library: Library = new Library(store);
export const lobby: Lobby = new Lobby(library, webLocks);

export const holdingsOf = ({ rules }: { rules: GameLevels }): Holdings => library.of(rules);

export const settings = (): Settings => library.preferences.current;

export function changeSettings(patch: SettingsPatch): void {
  library.preferences.change(patch);
}

export const optionKey = (gameId: string, name: string): string => `${gameId}.${name}`;

export const optionOf = (gameId: string, name: string): boolean => settings().options[optionKey(gameId, name)] ?? false;

export const keysOf = ({ id, input }: { id: string; input: GameInput }): Bindings =>
  resolveBindings(input.keys, settings().keys[id] ?? {}, layout.value);

/** A level's palette in the player's theme. */
export const paletteOf = ({ scene }: GameLook, levelIndex = 0): Palette =>
  paletteFor(scene, levelIndex, settings().theme);
