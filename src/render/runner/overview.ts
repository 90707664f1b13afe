/** A level at a few pixels a tile: what can be stood on and climbed, the gold, and who is where. */
import { cellAt, type RunnerWorld, Stance, Tile } from "../../components/runner.ts";
import type { Point } from "../../engine/game.ts";
import type { Painter, Scene } from "../scene.ts";
import { chapterPalette } from "./chapters.ts";
import { placeOf } from "./draw-actors.ts";
import { forEachTile, terrainStamp } from "./draw-terrain.ts";

type Shape = readonly [ink: string, left: number, top: number, width: number, height: number];

const BRICK: Shape = ["d", 0, 0, 1, 1];
const SHAPES: Readonly<Record<number, Shape>> = {
  [Tile.Brick]: BRICK,
  [Tile.FalseBrick]: BRICK,
  [Tile.Wall]: ["z", 0, 0, 1, 1],
  [Tile.Ladder]: ["l", 0.25, 0, 0.5, 1],
  [Tile.Rope]: ["r", 0, 0.25, 1, 0.25],
  [Tile.Gold]: ["g", 0, 0.25, 1, 0.75],
};
/** People are drawn larger than life. */
const figure = (ink: string): Shape => [ink, -0.2, -0.4, 1.4, 1.4];
const [RUNNER, GUARD, GUARD_WITH_GOLD] = [..."haq"].map(figure);

function drawShape(painter: Painter, [ink, left, top, width, height]: Shape, { x, y }: Point): void {
  painter.fill(ink, x + left, y + top, width, height);
}

export const runnerOverview: Scene<RunnerWorld> = {
  palette: chapterPalette,
  size: (world) => world.size,
  stillStamp: terrainStamp,
  drawStill(painter, { size, components: { Terrain } }) {
    forEachTile(size, (x, y) => {
      const shape = SHAPES[Terrain.tile[cellAt(x, y)]];
      if (shape) drawShape(painter, shape, { x, y });
    });
  },
  drawMoving(painter, frame) {
    const { guards, runner, components } = frame.world;
    for (const guard of guards) {
      if (components.Motion.stance[guard] === Stance.Buried) continue;
      drawShape(painter, components.Carrier.gold[guard] === 0 ? GUARD : GUARD_WITH_GOLD, placeOf(frame, guard));
    }
    drawShape(painter, RUNNER, placeOf(frame, runner));
  },
  effects: {},
};
