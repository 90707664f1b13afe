import { effect } from "@preact/signals";
import type { Sound } from "../../audio/sound.ts";
import { Synth } from "../../audio/synth.ts";
import type { GameInput } from "../../input/game-input.ts";
import { padPresses } from "../../input/pad-presses.ts";
import { onChange } from "../kit/on-change.ts";
import { settings } from "../saved.ts";

export const synth = new Synth();

export function playSound(sound: Sound | undefined): void {
  if (settings().sound) synth.play(sound);
}

/** In a game with no key for its music, Sound is the one mute that is to hand, so it silences everything. */
export const isMusicMuted = ({ keys }: GameInput): boolean => !settings().sound && !keys.music;

/** Every press wakes audio, since the system may have interrupted it since the last. A touch counts on lifting. */
export function startSound(): void {
  for (const type of ["keydown", "pointerup"]) addEventListener(type, () => synth.wake(), true);
  onChange(padPresses, () => synth.wake());
  document.addEventListener("visibilitychange", () => document.hidden && synth.renewOnWake());
  effect(() => synth.setVolume(settings().volume));
}
