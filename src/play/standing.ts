/** What the player is told of a run while it goes on. */
import type { Holdings } from "../library/library.ts";
import type { AttemptView } from "./attempt.ts";
import { MODES } from "./modes.ts";

/** A level from the editor has none. */
export const parOf = ({ coach }: Holdings, { run, key }: AttemptView): number | undefined =>
  run.mode === "test" ? undefined : coach.parFor(key);

/** Whether anything that the player is playing for has stopped counting. */
export const showsAssisted = ({ run, assisted }: AttemptView): boolean =>
  MODES[run.mode].setsBestRuns && (assisted || run.assistedBefore);
