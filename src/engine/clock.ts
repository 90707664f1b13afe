/** Real time, for the layers above the simulation. They are given one, so a test can be the clock. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Lets the page draw and take input in the middle of long work. */
  rest(): Promise<void>;
}

/** Says whether there is time for more work. */
export type Patience = () => boolean;

export const ENDLESS: Patience = () => true;

export function patienceFor(clock: Clock, ms: number): Patience {
  const deadline = clock.now() + ms;
  return () => clock.now() < deadline;
}
