/** Look: an eye that the view follows in place of the player. */

import { cellAt, isInside, type PitsLevel, type PitsWorld } from "../../../components/pits.ts";
import { isDirection, STEP_X, STEP_Y } from "../../../engine/game.ts";
import { playerTile } from "../../../systems/pits/readers.ts";
import type { PlayProps } from "../../app-game.ts";

export type PitsProps = PlayProps<PitsLevel, PitsWorld>;

export const isLooking = ({ lens }: PitsProps): boolean => lens.focus.value !== undefined;

export function setLooking(play: PitsProps, looking: boolean): void {
  if (looking === isLooking(play)) return;
  play.session.send({ type: "halt" });
  play.lens.follow();
  play.lens.focus.value = looking ? playerTile(play.session.attempt.world) : undefined;
}

/** Moves the eye by some tiles, sliding along the edge of empty space. */
export function moveEye({ session, lens }: PitsProps, right: number, down: number): void {
  const { focus } = lens;
  const { world } = session.attempt;
  if (!focus.value) return;
  const { ground, object } = world.components.Grid;
  const isSolid = (x: number, y: number): boolean => {
    const [column, row] = [Math.round(x), Math.round(y)];
    const cell = cellAt(world, column, row);
    return isInside(world, column, row) && ground[cell] + object[cell] > 0;
  };
  let { x, y } = focus.value;
  if (isSolid(x + right, y)) x += right;
  if (isSolid(x, y + down)) y += down;
  focus.value = { x, y };
  lens.follow();
}

/** Takes the commands that belong to Look. Any other move ends it, and is played. */
export function steerEye(play: PitsProps, command: string): boolean {
  const action = play.app.rules.game.actions.indexOf(command);
  const steers = isLooking(play) && isDirection(action);
  if (steers) moveEye(play, STEP_X[action], STEP_Y[action]);
  else setLooking(play, command === "look" && !isLooking(play));
  return steers || command === "look";
}
