/** What is said of a result. */
import { lengthOf } from "../engine/replay.ts";
import type { Holdings } from "../library/library.ts";
import { BUILT_IN, indexOfPlace } from "../library/pack.ts";
import type { AttemptView } from "./attempt.ts";
import { compareRuns, isUnderPar } from "./figures.ts";
import { MODES } from "./modes.ts";
import { scoreCounts } from "./outcome.ts";
import type { Run } from "./run.ts";

const ASSISTED = "Assisted, so it does not count as a best.";
const RACE = ["You beat the ghost!", "A dead heat!", "The ghost was quicker."];

/** In seconds. Only built-in levels have one. */
export function parOf({ shelf: { builtIn }, coach }: Holdings, { pack, place }: Run): number | undefined {
  return pack === BUILT_IN ? coach.parFor(builtIn.places[indexOfPlace(builtIn, place)]?.key) : undefined;
}

/** Whether anything that the player is playing for has stopped counting. */
export const showsAssisted = ({ run, assisted }: AttemptView): boolean =>
  MODES[run.mode].setsBestRuns && (assisted || run.assistedBefore);

export function verdictOnLevel(attempt: AttemptView, newBestRun: boolean | undefined, holdings: Holdings): string {
  const { rules, run, world, assisted } = attempt;
  if (assisted) return ASSISTED;
  const length = lengthOf(rules.game, world);
  const race = run.ghost && RACE[compareRuns(rules.game, length, run.ghost.length) + 1];
  const par = isUnderPar(rules.game, length, parOf(holdings, run)) && "Under par!";
  return [race, par, newBestRun && "Your best yet!"].filter(Boolean).join(" ");
}

export function verdictOnGame(attempt: AttemptView, { progress }: Holdings): string {
  const { rules, run, world } = attempt;
  if (!scoreCounts(attempt)) return ASSISTED;
  const isRecord = progress.holdsRecord(run.pack, run) && rules.scoreOf?.(world) === progress.bestScore(run.pack);
  return isRecord ? "Your best score!" : "";
}
