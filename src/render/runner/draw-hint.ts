/** A trail of dots along a route, an arrow where each move begins, and a cross on each brick to dig. */
import { RunnerAction } from "../../components/runner.ts";
import { Action, type Point, STEP_X, STEP_Y } from "../../engine/game.ts";
import { ART_SIZE, frames, type Painter, type Sprite, sprite } from "../scene.ts";

const DOT = sprite(".KK. KHhK KhhK .KK.");

const [RIGHT, UP, CROSS] = frames(`
  ..KK.....  .........  KKK...KKK
  ..KHK....  ....K....  KHHK.KHHK
  ..KHHK...  ...KHK...  KHHHKHHHK
  ..KHHHK..  ..KHHHK..  .KHHHHHK.
  ..KHHHHK.  .KHHHHHK.  ..KHHHK..
  ..KHHHK..  KHHHHHHHK  .KHHHHHK.
  ..KHHK...  KKKKKKKKK  KHHHKHHHK
  ..KHK....  .........  KHHK.KHHK
  ..KK.....  .........  KKK...KKK
`);
const ARROWS: Record<number, Sprite> = {
  [Action.Left]: RIGHT,
  [Action.Right]: RIGHT,
  [Action.Up]: UP,
  [Action.Down]: UP.toReversed(),
};

/** In tiles. */
const DOT_SPACING = 0.5;
const ARROW_LEAD = 0.75;

function drawCentred(painter: Painter, art: Sprite, x: number, y: number, mirrored = false): void {
  const inset = (1 - art.length / ART_SIZE) / 2;
  painter.sprite(art, x + inset, y + inset, mirrored);
}

export function drawHint(painter: Painter, steps: readonly { action: number; path: readonly Point[] }[]): void {
  for (const { path } of steps) {
    for (const { x, y } of path.slice(1))
      if (x % DOT_SPACING === 0 && y % DOT_SPACING === 0) drawCentred(painter, DOT, x, y);
  }
  for (const { action, path } of steps) {
    const [{ x, y }] = path;
    if (ARROWS[action]) {
      drawCentred(
        painter,
        ARROWS[action],
        x + STEP_X[action] * ARROW_LEAD,
        y + STEP_Y[action] * ARROW_LEAD,
        action === Action.Left,
      );
    } else if (action !== Action.Wait) {
      drawCentred(painter, CROSS, Math.round(x) + (action === RunnerAction.DigLeft ? -1 : 1), Math.round(y) + 1);
    }
  }
}
