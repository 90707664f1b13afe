import { effect } from "@preact/signals";
import type { Showing } from "../../play/playback.ts";
import { onChange } from "../kit/on-change.ts";

const TYPICAL_FRAME_MS = 1000 / 60;
/** A longer gap means that the page was frozen, and no time should have passed. */
const LONGEST_GAP_MS = 250;

/** Runs and draws a playback in every display frame, and asks for no frames while it is stopped. Returns its undoing. */
export function runFrames(playback: Showing, draw: () => void): () => void {
  let request: number | undefined;
  let before: number | undefined;
  const onFrame = (now: number): void => {
    request = requestAnimationFrame(onFrame);
    playback.elapse(before === undefined ? TYPICAL_FRAME_MS : Math.min(now - before, LONGEST_GAP_MS));
    if (request !== undefined) before = now;
    draw();
  };
  const stop = (): void => {
    if (request !== undefined) cancelAnimationFrame(request);
    request = undefined;
    before = undefined;
  };
  const follow = (): void => {
    if (playback.running) request ??= requestAnimationFrame(onFrame);
    else stop();
  };
  const stopFollowing = effect(follow);
  const stopScrubbing = onChange(playback.movements, () => request === undefined && draw());
  return () => {
    stopFollowing();
    stopScrubbing();
    stop();
  };
}
