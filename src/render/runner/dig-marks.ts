/** Where a dig would go, and why one did not. */
import { columnOf, NOWHERE, ROW, RunnerEvent, type RunnerWorld, rowOf, Stance, Tile } from "../../components/runner.ts";
import { isPlaying } from "../../engine/world.ts";
import { digSpot, refusalOfDig } from "../../systems/runner/digging.ts";
import { ART_SIZE, type Effect, frames, type Painter, type Sprite } from "../scene.ts";
import { generate, outline, overlay } from "../sprite-edits.ts";

const MARK_OPACITY = 0.55;
const REFUSAL_SECONDS = 0.5;
const LAST = ART_SIZE - 1;

/** The four corners of a tile. */
const corners = (ink: string, inset: number, length: number): Sprite =>
  generate(ART_SIZE, ART_SIZE, (x, y) => {
    const [across, down] = [Math.min(x, LAST - x) - inset, Math.min(y, LAST - y) - inset];
    return Math.min(across, down) === 0 && Math.max(across, down) < length ? ink : ".";
  });

export const DIG_MARK = outline(corners("N", 1, 3), "k");

const [SPARK, CROSS, ALARM] = frames(`
  x...*...  a......a  ...aa...
  .x..*..x  aa....aa  ...aa...
  ..x...x.  .aa..aa.  ...aa...
  **..*...  ..aaaa..  ...aa...
  ...*..**  ..aaaa..  ...aa...
  .x...x..  .aa..aa.  ........
  x..*..x.  aa....aa  ...aa...
  ...*...x  a......a  ...aa...
`);

/** Corners close in on the tile that is at fault. */
const pointAt = (sign: Sprite = []): Effect => ({
  frames: [0, 1, 1, 1].map((inset) => outline(overlay(corners("a", inset, 3), sign, 4, 4), "k")),
  seconds: REFUSAL_SECONDS,
});

export const REFUSAL_EFFECTS: Readonly<Record<number, Effect>> = {
  [RunnerEvent.DigHitStone]: pointAt(SPARK),
  [RunnerEvent.DigFoundNothing]: pointAt(CROSS),
  [RunnerEvent.DigBlocked]: pointAt(),
  [RunnerEvent.DigBlockedByGuard]: pointAt(ALARM),
  [RunnerEvent.DigFromHandhold]: pointAt(CROSS),
};

/** A false brick is marked like any other, or the marks would give it away. */
export function drawDigMarks(painter: Painter, world: RunnerWorld): void {
  const { Motion, Digger, Terrain } = world.components;
  const isFree = Motion.stance[world.runner] === Stance.Footed && Digger.cell[world.runner] === NOWHERE;
  if (!isFree || !isPlaying(world)) return;
  const from = digSpot(world);
  painter.opacity = MARK_OPACITY;
  for (const side of [-1, 1]) {
    const brick = from + side + ROW;
    const seen = Terrain.tile[brick] === Tile.FalseBrick ? Tile.Brick : Terrain.tile[brick];
    if (refusalOfDig(world, from, side, seen) === undefined) painter.sprite(DIG_MARK, columnOf(brick), rowOf(brick));
  }
  painter.opacity = 1;
}
