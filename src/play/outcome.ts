/** Credits what the end of a level has earned, and works out what comes next. */
import { Action } from "../engine/game.ts";
import { lengthOf } from "../engine/replay.ts";
import { identityOf, whyUnplayable } from "../library/game-levels.ts";
import type { Holdings } from "../library/library.ts";
import { indexOfPlace, type Pack } from "../library/pack.ts";
import type { Attempt, AttemptView } from "./attempt.ts";
import { runLength } from "./figures.ts";
import { MODES } from "./modes.ts";
import type { PlayRules } from "./rules.ts";
import { newTake, type Run, type Take } from "./run.ts";
import type { Supply } from "./supply.ts";

export interface Sequel {
  readonly run: Run;
  readonly take: Take;
}

export interface Outcome {
  /**
   * `onward` goes to `next` by itself. The others wait on screen for the player. An arcade game that runs out of
   * levels is a `victory` only if all of them have been won, and otherwise at the `pack-end`.
   */
  readonly kind: "onward" | "results" | "victory" | "pack-end" | "game-over" | "stay";
  readonly next?: Sequel;
  /** Whether there will be a `next`, once its level has been made. */
  readonly awaitsLevel?: boolean;
  readonly newBestRun?: boolean;
  /** The length of the best run before this one. */
  readonly bestBefore?: number;
}

/** Where a run's level now stands in its pack: at its place or, if that has gone, wherever the same level is. */
export function indexIn(pack: Pack, rules: PlayRules, { place, level }: Pick<Run, "place" | "level">): number {
  const index = indexOfPlace(pack, place);
  if (index >= 0) return index;
  const key = identityOf(rules, level);
  return pack.places.findIndex((other) => other.key === key);
}

/** Whether the score so far could be a best. */
export const scoreCounts = ({ run, assisted }: AttemptView): boolean =>
  MODES[run.mode].hasStakes && !run.assistedBefore && !assisted;

export function sequel({ rules, run, world, assisted, timeline }: Attempt, changes: Partial<Run>): Sequel {
  const { hasStakes } = MODES[run.mode];
  const assistedBefore = hasStakes && rules.scoreOf !== undefined && (run.assistedBefore || assisted);
  const isUnattended = timeline.moves().every(({ action }) => action === Action.Wait);
  const next = { ...run, note: undefined, isUnattended, assistedBefore, ...changes };
  return { run: next, take: newTake(rules, next, hasStakes ? rules.game.carryOut(world) : undefined) };
}

/** The first playable level from an index on. */
function laterLevel(attempt: Attempt, pack: Pack, from: number, note?: string): Sequel | undefined {
  const index = pack.places.findIndex((place, at) => at >= from && !whyUnplayable(attempt.rules, place.level));
  const place = pack.places[index];
  return place && sequel(attempt, { index, place: place.id, level: place.level, ghost: undefined, note });
}

function afterWin(attempt: Attempt, { shelf, progress, replays }: Holdings, supply?: Supply): Outcome {
  const { rules, run, start, timeline, world, assisted } = attempt;
  const mode = MODES[run.mode];
  progress.credit(run.level);
  if (mode.proves) replays.prove(run.level, start.seed, timeline.moves());
  const bestBefore = replays.bestOf(run.level)?.win?.length;
  const newBestRun = mode.setsBestRuns && !assisted && replays.offerBest(run.level, start.seed, timeline.moves());
  supply?.onWin?.(run);
  if (supply?.levelAfter) return { kind: "results", awaitsLevel: true, newBestRun, bestBefore };

  const runsOn = mode.hasStakes && !rules.stopsForResults;
  const cleared = `Cleared in ${runLength(rules.game, lengthOf(rules.game, world))}${newBestRun ? ", your best" : ""}`;
  const pack = shelf.find(run.pack);
  const index = pack ? indexIn(pack, rules, run) : -1;
  // A level that has left its pack has no next one, so play goes on with the first that is still to win.
  const from = pack && index < 0 ? progress.firstToWin(pack) : index + 1;
  const next = pack && from >= 0 ? laterLevel(attempt, pack, from, runsOn ? cleared : undefined) : undefined;
  if (next || !mode.hasStakes) return { kind: runsOn ? "onward" : "results", next, newBestRun, bestBefore };
  return { kind: pack && progress.firstToWin(pack) < 0 ? "victory" : "pack-end", newBestRun, bestBefore };
}

function afterLoss(attempt: Attempt, { shelf }: Holdings): Outcome {
  const { rules, run, world } = attempt;
  const rule = MODES[run.mode].hasStakes ? rules.afterLoss(world) : "stay";
  if (rule === "stay" || rule === "game-over") return { kind: rule };
  const [note, pack] = [rules.lossMessage(world), shelf.find(run.pack)];
  const fromTheTop = rule === "first-level" && pack && laterLevel(attempt, pack, 0, note);
  return { kind: "onward", next: fromTheTop || sequel(attempt, { note }) };
}

/** Call once, as the level ends, so that nothing is lost if the app is closed during the animation. */
export const conclude = (attempt: Attempt, holdings: Holdings, supply?: Supply): Outcome =>
  attempt.won ? afterWin(attempt, holdings, supply) : afterLoss(attempt, holdings);
