import { type ExitWorld, isAt, isOpen, positionOf } from "../../components/exit.ts";
import { Action, type Point } from "../../engine/game.ts";
import { isPlaying, Status, statusOf } from "../../engine/world.ts";
import { ART_SIZE, type Frame, mix, type Painter, type Scene, type Sprite } from "../scene.ts";
import * as art from "./sprites.ts";

/** Tiles of sky round the grid. The border that flashes at the end is drawn in it. */
const MARGIN = 0.5;
const BORDER_WIDTH = 6 / ART_SIZE;
/** Changes of colour a second. A flash takes two, which keeps it well under the safe limit of three a second. */
const BORDER_CHANGES = 3;
/** In tiles. */
const RED_HOP = 0.125;
const GRUMPY_HOP = 0.3;
const CHEER_HOP = 0.6;

/** Each is drawn between its last two squares, lifted at the middle of the step. */
function placeOf({ world, previous, blend }: Frame<ExitWorld>, entity: number, hop: number): Point {
  const from = positionOf(previous, entity);
  const to = positionOf(world, entity);
  const lift = isAt(previous, entity, to.x, to.y) ? 0 : hop * 4 * blend * (1 - blend);
  return { x: MARGIN + mix(from.x, to.x, blend), y: MARGIN + mix(from.y, to.y, blend) - lift };
}

function redPose({ world, previous, blend }: Frame<ExitWorld>): Sprite {
  const { x, y } = positionOf(world, world.red);
  if (blend < 1 && !isAt(previous, world.red, x, y)) return art.RED_STEPPING;
  if (statusOf(world) === Status.Lost) return art.RED_CAUGHT;
  return statusOf(world) === Status.Won ? art.RED_CHEERING : art.RED;
}

function grumpyPose({ world, blend }: Frame<ExitWorld>): Sprite {
  if (statusOf(world) === Status.Lost && blend >= 1) return art.GRUMPY_GLOATING;
  return world.components.Chaser.ticksLeft[world.grumpy] === 1 ? art.GRUMPY_CROUCHING : art.GRUMPY;
}

/** The art stops a pixel short on the right, as the squares do, so a mirrored figure is moved back by that pixel. */
function drawFigure(painter: Painter, pose: Sprite, x: number, y: number, facesLeft: boolean): void {
  painter.sprite(pose, facesLeft ? x - 1 / ART_SIZE : x, y, facesLeft);
}

function drawRed(painter: Painter, frame: Frame<ExitWorld>): void {
  const { world, seconds, secondsSinceEnd } = frame;
  const { x, y } = placeOf(frame, world.red, RED_HOP);
  const isJumping = statusOf(world) === Status.Won && seconds > 0;
  const lift = isJumping ? CHEER_HOP * Math.abs(Math.sin(secondsSinceEnd * 6)) : 0;
  drawFigure(painter, redPose(frame), x, y - lift, world.components.Walker.heading[world.red] === Action.Left);
}

function drawGrumpy(painter: Painter, frame: Frame<ExitWorld>): void {
  const { world, blend } = frame;
  const { x, y } = placeOf(frame, world.grumpy, GRUMPY_HOP);
  // He ends up sitting on Red's head, so that both can be seen.
  const lift = statusOf(world) === Status.Lost ? MARGIN * blend : 0;
  drawFigure(painter, grumpyPose(frame), x, y - lift, positionOf(world, world.red).x + MARGIN < x);
}

/** `seconds` stays 0 under reduced motion, which holds it steady. */
function drawFlashingBorder(painter: Painter, { world, seconds }: Frame<ExitWorld>): void {
  const ink = Math.floor(seconds * BORDER_CHANGES) % 2 === 0 ? "r" : "d";
  const side = world.level.size + 2 * MARGIN;
  for (const edge of [0, side - BORDER_WIDTH]) {
    painter.fill(ink, 0, edge, side, BORDER_WIDTH);
    painter.fill(ink, edge, 0, BORDER_WIDTH, side);
  }
}

export const exitScene: Scene<ExitWorld> = {
  palette: () => art.PALETTE,
  themeInks: art.THEME_INKS,
  size: ({ level }) => ({ width: level.size + 2 * MARGIN, height: level.size + 2 * MARGIN }),

  stillStamp: ({ components }) =>
    components.Square.closed.reduce((stamp, closed) => (Math.imul(stamp, 31) + closed) | 0, 0),

  drawStill(painter: Painter, world: ExitWorld): void {
    for (let y = 0; y < world.level.size; y++) {
      for (let x = 0; x < world.level.size; x++) {
        painter.sprite(isOpen(world, x, y) ? art.OPEN_SQUARE : art.CLOSED_SQUARE, MARGIN + x, MARGIN + y);
      }
    }
  },

  drawMoving(painter: Painter, frame: Frame<ExitWorld>): void {
    const { world } = frame;
    if (world.isLastLevel && statusOf(world) === Status.Won) drawFlashingBorder(painter, frame);
    if (!isPlaying(world)) {
      const { x, y } = positionOf(world, world.exit);
      painter.sprite(art.EXIT_DOOR, MARGIN + x, MARGIN + y);
    }
    drawRed(painter, frame);
    drawGrumpy(painter, frame);
  },

  effects: {},
};
