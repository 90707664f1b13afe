import type { Level, Point } from "../../engine/game.ts";
import type { World } from "../../engine/world.ts";

/** How a game that is solved by thought, and not by timing, helps a player who is stuck. */
export interface PuzzleAid<L extends Level = Level, W extends World = World> {
  /** A `LossCheck`, as a method so that any game's aid is a `PuzzleAid`. */
  lossCheck(level: L): { isLost(world: W): boolean }["isLost"];
  /** On the board. */
  playerTile(world: W): Point;
  /** If the latest tick did more than walk, what a hint would call it. A hint leads as far as the next such deed. */
  nameDeed(world: W, action: number): string | undefined;
}

/** Kinds of event, each with its words. */
export type Deeds = readonly (readonly [kind: number, words: string])[];

/** The words of the first that happened in the latest tick. */
export function firstDeed(deeds: Deeds, { events }: World): string | undefined {
  const happened = events.kind.subarray(0, events.count);
  return deeds.find(([kind]) => happened.includes(kind))?.[1];
}
