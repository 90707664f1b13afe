import { isDirection } from "../engine/game.ts";
import { isLeaning } from "../input/controls.ts";
import type { Attempt } from "./attempt.ts";

/** Time to see a new level, or to let go, before a direction that was held into it starts it. */
export const GLANCE_SECONDS = 0.6;

/** The directions under the player's fingers. They outlast a life or a rewind, and steer once play can go on. */
export class HeldDirections {
  private readonly bySource = new Map<string, string>();
  /** The attempt that has heard of them. */
  private heardBy: Attempt | undefined;

  press(attempt: Attempt, source: string, control: string): void {
    this.release(source);
    const steers = isDirection(attempt.rules.game.actions.indexOf(control));
    if (attempt.takesTurns || !(steers || isLeaning(control))) return;
    this.bySource.set(source, control);
    if (steers) this.heardBy = attempt;
  }

  release(source: string): void {
    this.bySource.delete(source);
  }

  clear(): void {
    this.bySource.clear();
  }

  /** Call it after every command and frame. */
  handTo(attempt: Attempt): void {
    if (attempt.phase === "rewinding") this.heardBy = undefined;
    else if (this.heardBy !== attempt && (attempt.phase !== "card" || attempt.seconds >= GLANCE_SECONDS)) {
      this.heardBy = attempt;
      if (!attempt.following) for (const [source, control] of this.bySource) attempt.press(source, control);
    }
  }
}
