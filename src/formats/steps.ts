import { type Clock, patienceFor } from "../engine/clock.ts";

/** Long work that yields wherever it can be put down for a moment. */
export type Steps<T> = Generator<void, T, void>;

const SLICE_MS = 10;

export function finish<T>(steps: Steps<T>): T {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Like `finish` but, given a clock, lets the page draw and take input meanwhile. */
export async function finishInSlices<T>(steps: Steps<T>, clock?: Clock): Promise<T> {
  if (!clock) return finish(steps);
  for (;;) {
    await clock.rest();
    const hasTime = patienceFor(clock, SLICE_MS);
    do {
      const step = steps.next();
      if (step.done) return step.value;
    } while (hasTime());
  }
}
