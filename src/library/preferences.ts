import { computed, type ReadonlySignal } from "@preact/signals-core";
import { type Edit, put } from "../storage/entry.ts";
import { remove } from "../storage/marks.ts";
import { joinSettings, SETTING, type Settings, splitSettings } from "../storage/settings.ts";
import type { Store } from "../storage/store.ts";

/** The edits that turn one set of settings into another, and touch no setting that the two share. */
export function settingEdits(from: Settings, to: Settings): Edit[] {
  const [before, after] = [splitSettings(from), splitSettings(to)];
  return [...new Set([...before.keys(), ...after.keys()])].flatMap((name) => {
    const part = after.get(name);
    if (JSON.stringify(part) === JSON.stringify(before.get(name))) return [];
    return part ? put(SETTING, name, part) : remove(SETTING, name);
  });
}

export type SettingsPatch = Partial<Settings> | ((current: Settings) => Partial<Settings>);

/** The player's settings. */
export class Preferences {
  private readonly settings: ReadonlySignal<Settings>;

  constructor(private readonly store: Store) {
    this.settings = computed(() => joinSettings(Array.from(store.list(SETTING).values(), ({ data }) => data)));
  }

  get current(): Settings {
    return this.settings.value;
  }

  change(patch: SettingsPatch): Promise<boolean> {
    const before = this.settings.peek();
    return this.store.save(
      settingEdits(before, { ...before, ...(typeof patch === "function" ? patch(before) : patch) }),
    );
  }
}
