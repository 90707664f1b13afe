/** What hints are drawn with: a trail of dots, an arrow for a move, and a cross for a place to act on. */
import { Action, type Point, STEP_X, STEP_Y } from "../engine/game.ts";
import { ART_SIZE, frames, type Painter, type Sprite, sprite } from "./scene.ts";
import { recolour } from "./sprite-edits.ts";

const DOT = sprite(".KK. KHhK KhhK .KK.");
/** For a trail with one dot to a tile. */
export const BOLD_DOT: Sprite = sprite(".KKKK. KHHHHK KHHHhK KHHHhK KHhhhK .KKKK.");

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

/** In tiles. */
const DOT_SPACING = 0.5;
const ARROW_LEAD = 0.75;

function drawCentred(painter: Painter, art: Sprite, x: number, y: number, mirrored = false): void {
  const inset = (1 - art.length / ART_SIZE) / 2;
  painter.sprite(art, x + inset, y + inset, mirrored);
}

export interface HintMarks {
  trail(painter: Painter, path: readonly Point[]): void;
  /** For a direction that is taken from a place. */
  arrow(painter: Painter, action: number, from: Point): void;
  cross(painter: Painter, at: Point): void;
}

/** In a game's own inks. */
export function hintMarks(edge: string, light: string, shade: string, dotArt = DOT): HintMarks {
  const [dot, right, up, down, cross] = [dotArt, RIGHT, UP, UP.toReversed(), CROSS].map((art) =>
    recolour(art, { K: edge, H: light, h: shade }),
  );
  return {
    trail(painter, path) {
      for (const { x, y } of path) {
        if (x % DOT_SPACING === 0 && y % DOT_SPACING === 0) drawCentred(painter, dot, x, y);
      }
    },
    arrow(painter, action, { x, y }) {
      const art = action === Action.Up ? up : action === Action.Down ? down : right;
      drawCentred(
        painter,
        art,
        x + STEP_X[action] * ARROW_LEAD,
        y + STEP_Y[action] * ARROW_LEAD,
        action === Action.Left,
      );
    },
    cross: (painter, { x, y }) => drawCentred(painter, cross, x, y),
  };
}
