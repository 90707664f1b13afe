import type { World } from "../engine/world.ts";

/**
 * Chooses the action to record from what the hands are doing. It sits before the timeline, so rules and replays know
 * nothing of it. It may remember the last few ticks, and is made afresh whenever play jumps.
 */
export interface Steering<W extends World = World> {
  /**
   * `asked` is the latest press or held direction, `older` a direction held from before it, and `leaning` the other
   * half of a diagonal. Each is an action code, and `Wait` for none.
   */
  choose(world: W, asked: number, older: number, leaning: number): number;
}
