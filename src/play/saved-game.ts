/** A game in progress as a record, and the way back from one. */
import { type Clock, patienceFor } from "../engine/clock.ts";
import type { Game, Level } from "../engine/game.ts";
import { toReplay, verifyWin } from "../engine/replay.ts";
import { formatScript, movesIn, totalTicks } from "../engine/script.ts";
import { Timeline } from "../engine/timeline.ts";
import { statusOf, type World } from "../engine/world.ts";
import { hashText } from "../formats/hash.ts";
import { levelFromText, textOfLevel, whyUnplayable } from "../library/game-levels.ts";
import { VERIFYING_MS } from "../library/replays.ts";
import type { SavedGame, StoredTake } from "../storage/records.ts";
import type { PlayRules } from "./rules.ts";
import { type Run, type Take, takeFrom } from "./run.ts";

/** About a day at 60 a second. */
export const MAX_SAVED_TICKS = 5_000_000;
const SLICE_MS = 30;

/** Where a game has got to. */
export interface Position {
  readonly run: Run;
  readonly take: Take;
  /** The takes that restarts ended, the latest last. */
  readonly earlier: readonly Take[];
  /** The takes that were undone, the nearest first. */
  readonly later?: readonly Take[];
}

const outcomeOf = (game: Game, world: World): string =>
  hashText(JSON.stringify([statusOf(world), game.observer(world)().player, game.carryOut(world)]));

const storedTake = (game: Game, { start, moves, seconds, assisted }: Take): StoredTake => ({
  seed: start.seed,
  carry: [...start.carry],
  moves: formatScript(game, moves),
  seconds,
  assisted,
});

function takeIn(
  game: Game,
  { seed, carry, moves: script, seconds, assisted }: StoredTake,
  rest = "",
): Take | undefined {
  const [moves, ahead = []] = [script, rest].map((text) => movesIn(game, text, MAX_SAVED_TICKS));
  return moves && { start: { seed, carry }, moves, ahead, seconds, assisted };
}

/** `world` is where the take's moves have led. It is left out for a level that has not begun. */
export function recordOf(
  rules: PlayRules,
  { run, take, earlier, later = [] }: Position,
  { interrupted, savedAt }: Pick<SavedGame, "interrupted" | "savedAt">,
  world = rules.game.createWorld(run.level, take.start),
): SavedGame {
  const { game } = rules;
  const { pack, place, index, assistedBefore, ghost } = run;
  const score = rules.scoreOf?.(world);
  return {
    game: game.id,
    mode: run.mode as SavedGame["mode"],
    pack,
    place,
    index,
    levelText: textOfLevel(rules, run.level),
    rulesVersion: game.rulesVersion,
    ...storedTake(game, take),
    ahead: formatScript(game, take.ahead),
    earlier: earlier.map((one) => storedTake(game, one)),
    later: later.map((one) => storedTake(game, { ...one, moves: one.ahead })),
    outcome: outcomeOf(game, world),
    ...(score !== undefined && { score }),
    assistedBefore,
    ...(ghost && { ghost: toReplay(game, ghost.seed, ghost.moves) }),
    interrupted,
    savedAt,
  };
}

/** Undefined if it cannot be played. */
export function levelOf(rules: PlayRules, saved: SavedGame): Level | undefined {
  const level = rules.fixedLevels?.[Number(saved.place)] ?? levelFromText(rules, saved.levelText);
  return whyUnplayable(rules, level) ? undefined : level;
}

/** A take's history, with the world at its start. */
export const timelineFor = (game: Game, level: Level, { start, moves, ahead }: Take): Timeline =>
  new Timeline(game, level, start, [...moves, ...ahead]);

/** Plays on in slices, so that the page answers however long the game has been. */
async function catchUp(timeline: Timeline, position: number, clock: Clock, signal?: AbortSignal): Promise<void> {
  let hasTime = patienceFor(clock, SLICE_MS);
  while (timeline.position < position && timeline.forward()) {
    if (hasTime()) continue;
    await clock.rest();
    signal?.throwIfAborted();
    hasTime = patienceFor(clock, SLICE_MS);
  }
  timeline.seek(timeline.position);
}

export interface Reopened extends Position {
  readonly timeline: Timeline;
}

/** Brings a game back to where it was or, if its moves no longer lead there, to the start of its level with the reason. */
export async function reopen(
  rules: PlayRules,
  { id, startedAt, level }: Pick<Run, "id" | "startedAt" | "level">,
  saved: SavedGame,
  clock: Clock,
  signal?: AbortSignal,
): Promise<Reopened> {
  const { game } = rules;
  const { mode, pack, place, index, assistedBefore } = saved;
  const ghost = saved.ghost && verifyWin(game, level, saved.ghost, patienceFor(clock, VERIFYING_MS));
  const isUnattended = saved.savedAt !== startedAt;
  const run: Run = { id, startedAt, isUnattended, mode, pack, place, index, level, assistedBefore, ghost };
  const afresh = (reason: string): Reopened => {
    const take = takeFrom({ seed: saved.seed, carry: saved.carry });
    const note = `${reason}, so this level starts again`;
    return { run: { ...run, note }, take, earlier: [], timeline: timelineFor(game, level, take) };
  };

  const take = takeIn(game, saved, saved.ahead);
  if (!take) {
    return afresh(
      movesIn(game, saved.moves, Number.POSITIVE_INFINITY) ? "Too long to go back to" : "The saved moves are damaged",
    );
  }
  const timeline = timelineFor(game, level, take);
  await catchUp(timeline, totalTicks(take.moves), clock, signal);
  const mayDiffer = saved.rulesVersion !== game.rulesVersion && take.moves.length > 0;
  if (mayDiffer && outcomeOf(game, timeline.world) !== saved.outcome) return afresh("Saved under older rules");
  const earlier = saved.earlier.flatMap((one) => takeIn(game, one) ?? []);
  const later = saved.later?.flatMap((one) => takeIn(game, { ...one, moves: "" }, one.moves) ?? []);
  return { run, take, earlier, later, timeline };
}

/** Version 1 did not note the score, so for its games this is the score that the level began with. */
export function scoreIn(rules: PlayRules, saved: SavedGame): number | undefined {
  if (saved.score !== undefined || !rules.scoreOf) return saved.score;
  const level = levelOf(rules, saved);
  return level && rules.scoreOf(rules.game.createWorld(level, saved));
}
