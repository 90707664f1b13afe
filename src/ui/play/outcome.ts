/** Saves what the end of a level has earned, and works out what comes next. */
import { PROGRESS } from "../../storage/records.ts";
import { offerBest, runLength } from "../bests.ts";
import { findPack, progressIn, recordId } from "../library.ts";
import { askToPersist } from "../platform/device.ts";
import { store } from "../saved.ts";
import type { Attempt } from "./attempt.ts";
import { afterLoss, laterLevel, type Run, sameLevelAgain } from "./run.ts";
import { discard, suspend } from "./suspension.ts";

export interface Outcome {
  /** `onward` goes to `next` by itself. The others wait on screen for the player. */
  readonly kind: "onward" | "results" | "victory" | "game-over" | "stay";
  readonly next?: Run;
  readonly newBestRun?: boolean;
}

/** Raises the pack's best score and highest level to what this attempt has reached. */
export function saveProgress({ app, run, world, assisted, won }: Attempt, nextIndex = run.index + 1): void {
  if (run.pack === "" || !findPack(app, run.pack)) return;
  const bestScore = run.mode === "arcade" && !assisted ? (app.scoreOf?.(world) ?? 0) : 0;
  const highest = won ? nextIndex : 0;
  const before = progressIn(app, run.pack);
  if (bestScore <= before.bestScore && highest <= before.highest) return;
  askToPersist();
  store.merge(PROGRESS, recordId(app, run.pack), { highest, bestScore });
}

function afterWin(attempt: Attempt, run: Run): Outcome {
  const { app, world, timeline } = attempt;
  const counts = !attempt.assisted && run.mode !== "test";
  const newBestRun = counts && offerBest(app, run.level, run.start.seed, timeline.moves());
  const next = laterLevel(app, run, world, findPack(app, run.pack), run.index + 1);
  if (run.mode !== "arcade" || (next && app.stopsForResults)) return { kind: "results", next, newBestRun };
  if (!next) return { kind: "victory", newBestRun };
  const note = `Cleared in ${runLength(app.game, timeline.position)}${newBestRun ? ", your best" : ""}`;
  return { kind: "onward", next: { ...next, note }, newBestRun };
}

function afterDefeat({ app, world }: Attempt, run: Run): Outcome {
  const rule = afterLoss(app, run, world);
  if (rule === "stay" || rule === "game-over") return { kind: rule };
  const next =
    rule === "again" ? sameLevelAgain(app, run, world) : laterLevel(app, run, world, findPack(app, run.pack), 0);
  return { kind: "onward", next: next && { ...next, note: app.lossMessage(world) } };
}

/** Call once, on the tick that the level ends, so that nothing is lost if the app is closed during the animation. */
export function conclude(attempt: Attempt): Outcome {
  const run = { ...attempt.run, assisted: attempt.assisted };
  const outcome = attempt.won ? afterWin(attempt, run) : afterDefeat(attempt, run);
  saveProgress(attempt, outcome.next?.index);
  if (outcome.next) suspend(attempt.app, outcome.next, true);
  else if (outcome.kind !== "stay") discard(run.id);
  return outcome;
}
