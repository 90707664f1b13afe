/** Things that only some browsers can do. Each quietly does nothing where it is missing or refused. */
const ignore = (): void => {};

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
// Asking the query evaluates it, which is too slow for every frame.
let stillness = reducedMotion.matches;
reducedMotion.onchange = () => {
  stillness = reducedMotion.matches;
};
export const prefersStillness = (): boolean => stillness;

let askedToPersist = false;

/** Asked when there is first something worth keeping, since Firefox puts the question to the player. */
export function askToPersist(): void {
  if (!askedToPersist) navigator.storage?.persist?.().catch(ignore);
  askedToPersist = true;
}

export const canVibrate = "vibrate" in navigator;

export function vibrate(ms: number): void {
  if (canVibrate && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate(ms);
}

/** Keeps the screen on until the returned function is called. Hiding the app pauses play, so it is taken afresh. */
export function keepScreenOn(): () => void {
  const lock = navigator.wakeLock?.request("screen").catch(ignore);
  return () => lock?.then((sentinel) => sentinel?.release()).catch(ignore);
}

export function setFullScreen(on: boolean): Promise<void> {
  return (on ? document.documentElement.requestFullscreen() : document.exitFullscreen()).catch(ignore);
}
