import type { Sprite } from "../scene.ts";

/** The frame of a loop, after some number of frames have passed. */
export const looped = (cycle: readonly Sprite[], passed: number): Sprite =>
  cycle[Math.floor(Math.abs(passed)) % cycle.length];

/** The frame of an animation that plays once, as `progress` goes from 0 to 1. */
export const once = (frames: readonly Sprite[], progress: number): Sprite =>
  frames[Math.max(0, Math.min(frames.length - 1, Math.floor(progress * frames.length)))];
