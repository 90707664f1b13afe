/** Drops whoever has no support, and lands whoever has found some. */
import { ROW, RunnerEvent, type RunnerWorld, Stance, TILE, Tile } from "../../components/runner.ts";
import { Action } from "../../engine/game.ts";
import { mayAdvance } from "./crowd.ts";
import { gapAbove, mountOf, standsOnHead } from "./heads.ts";
import { paceOf, reportSound, shift, towardsMiddle, travel } from "./position.ts";
import { isFirm } from "./terrain.ts";

const MAX_STILL_TICKS = 255;

export function applyGravity(world: RunnerWorld): void {
  const { Position, Motion, Terrain } = world.components;
  const { actors } = world;
  for (let index = 0; index < actors.length; index++) {
    const actor = actors[index];
    // This is the first system to move anyone, so it starts the tick's count of who has moved.
    if (Motion.stillTicks[actor] < MAX_STILL_TICKS) Motion.stillTicks[actor]++;
    const stance = Motion.stance[actor];
    if (stance === Stance.OnRim) {
      if (Terrain.tile[Position.cell[actor] + ROW] !== Tile.Hole) Motion.stance[actor] = Stance.Footed;
    } else if (stance === Stance.Footed || stance === Stance.Falling || stance === Stance.LettingGo) {
      if (!isSupported(world, actor)) fall(world, actor);
      else if (stance !== Stance.Footed) land(world, actor);
    }
  }
}

/** True also in the tick before a fall begins. */
export function isFalling(world: RunnerWorld, actor: number): boolean {
  const stance = world.components.Motion.stance[actor];
  return stance === Stance.Footed
    ? !isSupported(world, actor)
    : stance === Stance.Falling || stance === Stance.LettingGo;
}

function isSupported(world: RunnerWorld, actor: number): boolean {
  const { Position, Motion, Terrain } = world.components;
  const cell = Position.cell[actor];
  const tile = Terrain.tile[cell];
  if (tile === Tile.Ladder) return true;
  const below = Terrain.tile[cell + ROW];
  const offsetY = Position.offsetY[actor];
  if (offsetY !== 0) return offsetY > 0 && below === Tile.Ladder;
  if (isFirm(below) || (tile === Tile.Rope && Motion.stance[actor] !== Stance.LettingGo)) return true;
  return standsOnHead(world, actor);
}

/** One tick of a fall. He slides to the middle of the tile before he drops, so he never cuts a brick's corner. */
export function fall(world: RunnerWorld, actor: number): void {
  const { Position, Motion, Body } = world.components;
  if (Motion.stance[actor] === Stance.Footed) {
    Motion.stance[actor] = Stance.Falling;
    reportSound(world, actor, RunnerEvent.RunnerFell);
  }
  const pace = paceOf(world, actor);
  if (Position.offsetX[actor] !== 0) {
    travel(world, actor, towardsMiddle(world, actor), pace, TILE);
    return;
  }
  if (Body.queues[actor] === 0) dropFreely(world, actor, pace);
  else if (Position.offsetY[actor] !== 0 || mayAdvance(world, actor, Action.Down)) {
    travel(world, actor, Action.Down, pace, TILE);
  }
  Motion.stance[actor] = Stance.Falling;
  if (Position.offsetY[actor] === 0 && isSupported(world, actor)) land(world, actor);
}

function dropFreely(world: RunnerWorld, actor: number, pace: number): void {
  const mount = mountOf(world, actor);
  if (mount === 0) {
    shift(world, actor, Action.Down, Math.ceil(TILE / pace));
    return;
  }
  const gap = gapAbove(world, actor, mount);
  if (gap > 0) shift(world, actor, Action.Down, gap);
  // A guard who walks in under his feet lifts him, or he would hang between two rows, unable to step off.
  else if (gap < 0 && world.components.Position.offsetY[mount] === 0) shift(world, actor, Action.Up, -gap);
}

function land(world: RunnerWorld, actor: number): void {
  const { Motion } = world.components;
  Motion.stance[actor] = Stance.Footed;
  Motion.pace[actor] = paceOf(world, actor);
  reportSound(world, actor, RunnerEvent.RunnerLanded);
}
