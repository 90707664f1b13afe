/** Look: an eye that the view follows in place of the player. */
import { cellAt, isInside, type PitsLevel, type PitsWorld } from "../../../components/pits.ts";
import { isDirection, STEP_X, STEP_Y } from "../../../engine/game.ts";
import { playerTile } from "../../../systems/pits/readers.ts";
import type { Attempt } from "../../play/attempt.ts";

export type PitsAttempt = Attempt<PitsLevel, PitsWorld>;

export const isLooking = (attempt: PitsAttempt): boolean => attempt.view.focus !== undefined;

export function setLooking(attempt: PitsAttempt, looking: boolean): void {
  if (looking === isLooking(attempt)) return;
  attempt.halt();
  attempt.view = { ...attempt.view, focus: looking ? playerTile(attempt.world) : undefined };
  attempt.changed.signal();
}

/** Moves the eye by some tiles, sliding along the edge of empty space. */
export function moveEye(attempt: PitsAttempt, right: number, down: number): void {
  const { world, view } = attempt;
  if (!view.focus) return;
  const { ground, object } = world.components.Grid;
  const isSolid = (x: number, y: number): boolean => {
    const [column, row] = [Math.round(x), Math.round(y)];
    const cell = cellAt(world, column, row);
    return isInside(world, column, row) && ground[cell] + object[cell] > 0;
  };
  let { x, y } = view.focus;
  if (isSolid(x + right, y)) x += right;
  if (isSolid(x, y + down)) y += down;
  attempt.view = { ...view, focus: { x, y } };
}

/** Takes the commands that belong to Look. Any other move ends it, and is played. */
export function steerEye(attempt: PitsAttempt, command: string): boolean {
  const action = attempt.app.game.actions.indexOf(command);
  const steers = isLooking(attempt) && isDirection(action);
  if (steers) moveEye(attempt, STEP_X[action], STEP_Y[action]);
  else setLooking(attempt, command === "look" && !isLooking(attempt));
  return steers || command === "look";
}
