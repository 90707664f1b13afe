import { effect } from "@preact/signals";
import type { Channel, Sound } from "../../audio/sound.ts";
import type { Synth } from "../../audio/synth.ts";
import type { GameInput } from "../../input/game-input.ts";
import { padPresses } from "../../input/pad-presses.ts";
import { onChange } from "../kit/on-change.ts";
import { settings } from "../saved.ts";

/** It follows the first download. Until then the game is silent. */
let synth: Synth | undefined;

export const openChannel = (): Channel | undefined => synth?.openChannel();

export function playSound(sound: Sound | undefined): void {
  if (settings().sound) synth?.play(sound);
}

/** In a game with no key for its music, Sound is the one mute that is to hand, so it silences everything. */
export const isMusicMuted = ({ keys }: GameInput): boolean => !settings().sound && !keys.music;

/** Every press wakes audio, since the system may have interrupted it since the last. A touch counts on lifting. */
export async function startSound(): Promise<void> {
  const wake = (): void => synth?.wake();
  for (const type of ["keydown", "pointerup"]) addEventListener(type, wake, true);
  onChange(padPresses, wake);
  document.addEventListener("visibilitychange", () => document.hidden && synth?.renewOnWake());
  synth = await import("../../audio/synth.ts").then(
    ({ Synth }) => new Synth(),
    () => undefined,
  );
  effect(() => synth?.setVolume(settings().volume));
}
