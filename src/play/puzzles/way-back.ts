import { Timeline } from "../../engine/timeline.ts";
import type { Hinted } from "../hints.ts";
import type { PuzzleAid } from "./aid.ts";

/**
 * Where a lost game should go back to: just before the first tick after which it was seen to be lost. If only a search
 * could tell, it is just before the latest deed.
 */
export function wayBack({ run, start, timeline }: Hinted, { lossCheck, nameDeed }: PuzzleAid): number {
  const past = new Timeline(timeline.game, run.level, start, timeline.moves());
  const isLost = lossCheck(run.level);
  let [beforeMove, beforeDeed] = [0, 0];
  for (let action = past.upcoming; action !== undefined; action = past.upcoming) {
    // What happens while the player waits, such as a fall of rock, comes of the move before.
    if (past.isDecision(past.position)) beforeMove = past.position;
    if (!past.forward()) break;
    if (isLost(past.world)) return beforeMove;
    if (nameDeed(past.world, action)) beforeDeed = beforeMove;
  }
  return beforeDeed;
}
