/** Routes that need no search. A player who is following one is kept on it, so that one hint never undoes the last. */
import type { Level } from "../../engine/game.ts";
import type { Move } from "../../engine/script.ts";
import { Timeline } from "../../engine/timeline.ts";
import { Status, statusOf } from "../../engine/world.ts";
import type { Holdings } from "../../library/library.ts";
import { type Hinted, lookAhead } from "../hints.ts";
import type { PuzzleAid } from "./aid.ts";

/** Bounds the work on the main thread, where a long route comes by one place again and again. */
const MAX_TICKS_TRIED = 50_000;

/** By level, the whole of the latest route that a search found, from the start. */
const found = new WeakMap<Level, readonly Move[]>();

export function rememberRoute({ run, timeline }: Hinted, rest: readonly Move[]): void {
  found.set(run.level, [...timeline.moves(), ...rest]);
}

/** The shortest end of a route that wins from where the player stands, however he got there. */
function endThatWins(attempt: Hinted, route: readonly Move[], { playerTile }: PuzzleAid): Move[] | undefined {
  const { game, world } = attempt.timeline;
  const walk = new Timeline(game, attempt.run.level, attempt.start, route);
  const here = playerTile(world);
  const ends: Move[][] = [];
  do {
    const { x, y } = playerTile(walk.world);
    if (x === here.x && y === here.y) ends.unshift(walk.movesAhead());
  } while (walk.forward());
  let ticksTried = 0;
  return ends.find((moves) => {
    if (ticksTried > MAX_TICKS_TRIED) return false;
    const trial = lookAhead(attempt);
    trial.record(moves);
    while (trial.forward()) ticksTried++;
    return statusOf(trial.world) === Status.Won;
  });
}

/**
 * The rest of the latest search's route, of the coach's or of the level's proof, if that still wins. It stops before the
 * answer to a riddle.
 */
export function knownRoute(attempt: Hinted, { coach, replays }: Holdings, aid: PuzzleAid): Move[] | undefined {
  const { level } = attempt.run;
  // The last two are simulated when asked for, so they are asked for only if need be.
  for (const routeOf of [
    () => found.get(level),
    () => coach.winOf(level)?.moves,
    () => replays.proofOf(level)?.moves,
  ]) {
    const route = routeOf();
    const end = route && endThatWins(attempt, route, aid);
    const riddle = end?.findIndex(({ reply }) => reply) ?? -1;
    if (end && riddle !== 0) return riddle < 0 ? end : end.slice(0, riddle);
  }
  return undefined;
}
