/** What is said of a result. */
import { lengthOf } from "../engine/replay.ts";
import type { Holdings } from "../library/library.ts";
import type { AttemptView } from "./attempt.ts";
import { compareRuns, isUnderPar } from "./figures.ts";
import { scoreCounts } from "./outcome.ts";
import { parOf } from "./standing.ts";

const ASSISTED = "Assisted, so it does not count as a best.";
const RACE = ["You beat the ghost!", "A dead heat!", "The ghost was quicker."];

export function verdictOnLevel(attempt: AttemptView, newBestRun: boolean | undefined, holdings: Holdings): string {
  const { rules, run, world, assisted } = attempt;
  if (assisted) return ASSISTED;
  const length = lengthOf(rules.game, world);
  const race = run.ghost && RACE[compareRuns(rules.game, length, run.ghost.length) + 1];
  const par =
    isUnderPar(rules.game, length, parOf(holdings, attempt)) && (attempt.takesTurns ? "Within par!" : "Under par!");
  return [race, par, newBestRun && "Your best yet!"].filter(Boolean).join(" ");
}

export function verdictOnGame(attempt: AttemptView, { progress }: Holdings): string {
  const { rules, run, world } = attempt;
  if (!scoreCounts(attempt)) return ASSISTED;
  const isRecord = progress.holdsRecord(run.pack, run) && rules.scoreOf?.(world) === progress.bestScore(run.pack);
  return isRecord ? "Your best score!" : "";
}
