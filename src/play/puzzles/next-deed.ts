import { Action } from "../../engine/game.ts";
import type { Move } from "../../engine/script.ts";
import { isPlaying } from "../../engine/world.ts";
import { type Hint, type Hinted, lookAhead } from "../hints.ts";
import type { PuzzleAid } from "./aid.ts";

/** In tiles. */
const NEAR = 4;

/** A hint of two steps: the walk to a route's next deed, and the deed. It stays until a deed is done. */
export function hintAtDeed(attempt: Hinted, route: readonly Move[], { playerTile, nameDeed }: PuzzleAid): Hint {
  const ahead = lookAhead(attempt);
  const path = [playerTile(ahead.world)];
  let [action, words]: [number, string | undefined] = [Action.Wait, undefined];
  ahead.record(route);
  while (!words && ahead.upcoming !== undefined) {
    if (ahead.position > 0) path.push(playerTile(ahead.world));
    action = ahead.upcoming;
    if (!ahead.forward()) break;
    words = nameDeed(ahead.world, action);
  }
  ahead.seek(ahead.length);
  const isNear = path.every(({ x, y }) => Math.max(Math.abs(x - path[0].x), Math.abs(y - path[0].y)) <= NEAR);
  const from = attempt.timeline.position;
  const steps = [
    { action: Action.Wait, path, seconds: 0 },
    { action, path: path.slice(-1), seconds: 0 },
  ];
  return {
    steps,
    words,
    isNear,
    meetsRiddle: isPlaying(ahead.world),
    isTight: false,
    from,
    until: Number.POSITIVE_INFINITY,
    dueAt: from,
  };
}
