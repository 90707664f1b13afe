import { type ExitWorld, isAt, isOpen } from "../../components/exit.ts";
import { report } from "../../engine/events.ts";
import { isDirection, STEP_X, STEP_Y } from "../../engine/game.ts";

/** Moves Red to an open square that Grumpy is not on, and closes the one he leaves. */
export function walk(world: ExitWorld, action: number): void {
  if (!isDirection(action)) return;
  const { red } = world;
  const { Position, Walker, Square } = world.components;
  const x = Position.x[red] + STEP_X[action];
  const y = Position.y[red] + STEP_Y[action];
  if (!isOpen(world, x, y) || isAt(world, world.grumpy, x, y)) return;

  Square.closed[Position.y[red] * world.level.size + Position.x[red]] = 1;
  Position.x[red] = x;
  Position.y[red] = y;
  Walker.heading[red] = action;
  report(world.events, action, x, y);
}
