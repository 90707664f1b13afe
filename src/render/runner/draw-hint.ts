/** A trail of dots along a route, an arrow where each move begins, and a cross on each brick to dig. */
import { RunnerAction } from "../../components/runner.ts";
import { Action, isDirection, type Point } from "../../engine/game.ts";
import { hintMarks } from "../hint-marks.ts";
import type { Painter } from "../scene.ts";

const marks = hintMarks("K", "H", "h");

export function drawHint(painter: Painter, steps: readonly { action: number; path: readonly Point[] }[]): void {
  for (const { path } of steps) marks.trail(painter, path.slice(1));
  for (const { action, path } of steps) {
    const [from] = path;
    if (isDirection(action)) marks.arrow(painter, action, from);
    else if (action !== Action.Wait) {
      const side = action === RunnerAction.DigLeft ? -1 : 1;
      marks.cross(painter, { x: Math.round(from.x) + side, y: Math.round(from.y) + 1 });
    }
  }
}
