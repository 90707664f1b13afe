import { columnOf, Fate, NOWHERE, ROW, type RunnerWorld, rowOf, Stance, TILE, Tile } from "../../components/runner.ts";
import type { Point } from "../../engine/game.ts";
import { isPlaying, Status, statusOf, tickOf } from "../../engine/world.ts";
import { STANDSTILL, xOf, yOf } from "../../systems/runner/position.ts";
import { type Frame, mix, type Painter, type Sprite } from "../scene.ts";
import { mapPixels } from "../sprite-edits.ts";
import { looped, once } from "./animation.ts";
import { cellBeingDug } from "./draw-terrain.ts";
import { RETURN_RING } from "./effect-art.ts";
import { GUARD, GUARD_OMEN, GUARD_WITH_GOLD } from "./guard-art.ts";
import { CHEERING, DIGGING, DYING, PICK, type Poses, RUNNER, SPIRIT } from "./runner-art.ts";

const QUARTER_TILE = TILE / 4;
const DYING_SECONDS = 0.55;
const SPIRIT_SECONDS = 0.9;
const GHOST_OPACITY = 0.45;
const GHOST_SHADOW_OPACITY = 0.85;
/** A trapped guard struggles harder for this long before he climbs, as a warning. */
const FRANTIC_TICKS = 45;

/** Where an actor is seen, in tiles. Nobody moves a quarter tile in a tick except by being put there. */
function seenAt(axis: typeof xOf, { world, previous, blend }: Frame<RunnerWorld>, actor: number): number {
  const moved = Math.abs(xOf(world, actor) - xOf(previous, actor)) + Math.abs(yOf(world, actor) - yOf(previous, actor));
  return mix(axis(previous, actor), axis(world, actor), moved < QUARTER_TILE ? blend : 1) / TILE;
}

export const placeOf = (frame: Frame<RunnerWorld>, actor: number): Point => ({
  x: seenAt(xOf, frame, actor),
  y: seenAt(yOf, frame, actor),
});

function isClimbing({ components: { Position, Terrain } }: RunnerWorld, actor: number): boolean {
  const here = Terrain.tile[Position.cell[actor]];
  const below = Terrain.tile[Position.cell[actor] + ROW];
  if (Position.offsetY[actor] > 0 && below === Tile.Ladder) return true;
  const onFloor = Position.offsetY[actor] === 0 && (below === Tile.Brick || below === Tile.Wall);
  return here === Tile.Ladder && !onFloor;
}

/** Limbs keep time with the distance covered, so that feet do not slide. */
function poseOf(poses: Poses, { world, seconds }: Frame<RunnerWorld>, actor: number, x: number, y: number): Sprite {
  const { Position, Motion, Guard, Terrain } = world.components;
  switch (Motion.stance[actor]) {
    case Stance.Falling:
    case Stance.LettingGo:
      return looped(poses.fall, y * 2);
    case Stance.ClimbingOut:
      return looped(poses.climb, y * 4);
    case Stance.OnRim:
      if (Position.offsetX[actor] === 0) return poses.rim[0];
      break;
    case Stance.Trapped:
      return looped(poses.struggle, tickOf(world) / (Guard.ticksLeft[actor] < FRANTIC_TICKS ? 4 : 14));
  }
  const along = Motion.facing[actor] < 0 ? world.size.width - x : x;
  if (isClimbing(world, actor)) return looped(poses.climb, (x + y) * 2 + 0.5);
  if (Terrain.tile[Position.cell[actor]] === Tile.Rope) return looped(poses.hang, along * 3);
  const isRunning = isPlaying(world) && Motion.stillTicks[actor] < STANDSTILL;
  if (isRunning) return looped(poses.run, along * 4);
  const isInHole = Terrain.tile[Position.cell[actor]] === Tile.Hole;
  return isInHole ? looped(poses.struggle, seconds * 5) : looped(poses.stand, seconds * 7);
}

function drawOmen(painter: Painter, world: RunnerWorld, guard: number): void {
  const { Position, Guard } = world.components;
  if (Position.cell[guard] === NOWHERE) return;
  const x = columnOf(Position.cell[guard]);
  const y = rowOf(Position.cell[guard]);
  const progress = Math.max(0, 1 - Guard.ticksLeft[guard] / world.tuning.returnTicks);
  painter.opacity = Math.min(1, 0.5 + progress);
  painter.sprite(GUARD_OMEN, x, y);
  painter.opacity = 1;
  painter.sprite(looped(RETURN_RING, progress * 2 * RETURN_RING.length), x - 0.5, y - 0.5);
}

export function drawGuards(painter: Painter, frame: Frame<RunnerWorld>): void {
  const { Motion, Carrier } = frame.world.components;
  for (const guard of frame.world.guards) {
    if (Motion.stance[guard] === Stance.Buried) {
      drawOmen(painter, frame.world, guard);
      continue;
    }
    const x = seenAt(xOf, frame, guard);
    const y = seenAt(yOf, frame, guard);
    const poses = Carrier.gold[guard] === 0 ? GUARD : GUARD_WITH_GOLD;
    painter.sprite(poseOf(poses, frame, guard, x, y), x, y, Motion.facing[guard] < 0);
  }
}

function drawDying(painter: Painter, { world, secondsSinceEnd }: Frame<RunnerWorld>, x: number, y: number): void {
  const isBuried = world.components.Runner.fate[world.runner] === Fate.Buried;
  const progress = secondsSinceEnd / DYING_SECONDS;
  if (!isBuried || progress < 0.5) painter.sprite(once(DYING, progress), x, y);
  const risen = (secondsSinceEnd - DYING_SECONDS / 2) / SPIRIT_SECONDS;
  if (risen <= 0 || risen >= 1) return;
  const { opacity } = painter;
  painter.opacity = opacity * Math.min(1, 2.5 * (1 - risen));
  painter.sprite(looped(SPIRIT, secondsSinceEnd * 8), x, y - 0.2 - risen * 1.5);
  painter.opacity = opacity;
}

function drawDigging(painter: Painter, world: RunnerWorld, x: number, y: number): void {
  const side = Math.sign(columnOf(cellBeingDug(world)) - x);
  const hasStruck = world.components.Digger.ticksLeft[world.runner] < world.tuning.digTicks - 3 ? 1 : 0;
  painter.sprite(PICK[hasStruck], x + side / 2, y, side < 0);
  painter.sprite(DIGGING[hasStruck], x, y, side < 0);
}

export function drawRunner(painter: Painter, frame: Frame<RunnerWorld>): void {
  const { world } = frame;
  const { runner } = world;
  const x = seenAt(xOf, frame, runner);
  const y = seenAt(yOf, frame, runner);
  if (statusOf(world) === Status.Won) painter.sprite(looped(CHEERING, frame.secondsSinceEnd * 5), x, y);
  else if (statusOf(world) === Status.Lost) drawDying(painter, frame, x, y);
  else if (cellBeingDug(world) !== NOWHERE) drawDigging(painter, world, x, y);
  else painter.sprite(poseOf(RUNNER, frame, runner, x, y), x, y, world.components.Motion.facing[runner] < 0);
}

const shadows = new WeakMap<Sprite, Sprite>();

/** A figure's shape, in the colour of the ground. */
function shadowOf(art: Sprite): Sprite {
  const shadow = shadows.get(art) ?? mapPixels(art, (ink) => (ink === "." ? ink : " "));
  shadows.set(art, shadow);
  return shadow;
}

/** He is pale and seen through, so he stands on his own shadow, or anything bright would swallow him. */
export function drawGhost(painter: Painter, frame: Frame<RunnerWorld>): void {
  const ghostly: Painter = {
    opacity: 1,
    fill() {},
    sprite(art, x, y, mirrored) {
      painter.opacity = this.opacity * GHOST_SHADOW_OPACITY;
      painter.sprite(shadowOf(art), x, y, mirrored);
      painter.opacity = this.opacity * GHOST_OPACITY;
      painter.sprite(art, x, y, mirrored);
    },
  };
  drawRunner(ghostly, frame);
  painter.opacity = 1;
}
