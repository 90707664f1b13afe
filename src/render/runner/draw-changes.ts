import { cellAt, columnOf, GoldState, NOWHERE, type RunnerWorld, rowOf, Tile } from "../../components/runner.ts";
import { tickOf } from "../../engine/world.ts";
import { ART_SIZE, type Frame, type Painter } from "../scene.ts";
import { scatter } from "../sprite-edits.ts";
import { once } from "./animation.ts";
import { cellBeingDug } from "./draw-terrain.ts";
import { CRUMBLING, GLINT, LADDER, LADDER_GROWING, REGROWING } from "./tile-art.ts";

/** Four times as fast as the runner climbs, so he never outruns it. */
const LADDER_TICKS_A_TILE = 3;
const GLINT_SECONDS = 0.4;
const GLINT_EVERY_SECONDS = 2.8;

/** Each stretch of hidden ladder grows from its own foot. */
export function drawHiddenLadder(painter: Painter, { world, blend, secondsSinceEnd }: Frame<RunnerWorld>): void {
  const { HiddenLadder } = world.components;
  if (!HiddenLadder.shown[world.hiddenLadder]) return;
  const { width, height } = world.size;
  const shownAt = HiddenLadder.shownAt[world.hiddenLadder];
  const noTimeToGrow = shownAt === 0 || secondsSinceEnd > 0;
  const tilesGrown = noTimeToGrow ? height : (tickOf(world) - shownAt + blend) / LADDER_TICKS_A_TILE;
  for (let x = 0; x < width; x++) {
    let tilesBelow = 0;
    for (let y = height - 1; y >= 0; y--) {
      if (world.startTiles[cellAt(x, y)] !== Tile.HiddenLadder) {
        tilesBelow = 0;
        continue;
      }
      const progress = tilesGrown - tilesBelow++;
      if (progress > 0) painter.sprite(progress >= 1 ? LADDER : once(LADDER_GROWING, progress), x, y);
    }
  }
}

export function drawGlints(painter: Painter, { world, seconds }: Frame<RunnerWorld>): void {
  if (seconds === 0) return;
  const { Gold } = world.components;
  for (const gold of world.gold) {
    if (Gold.state[gold] !== GoldState.Lying) continue;
    const cell = Gold.cell[gold];
    const progress = ((seconds + scatter(cell, 0) / 1000) % GLINT_EVERY_SECONDS) / GLINT_SECONDS;
    if (progress < 1) painter.sprite(once(GLINT, progress), columnOf(cell) + 7 / ART_SIZE, rowOf(cell) + 3 / ART_SIZE);
  }
}

/** The brick that is being dug, and those that are growing back. */
export function drawBrokenBricks(painter: Painter, world: RunnerWorld): void {
  const { Digger, Hole } = world.components;
  const { digTicks, regrowTicks } = world.tuning;
  const dug = cellBeingDug(world);
  if (dug !== NOWHERE) {
    painter.sprite(once(CRUMBLING, 1 - Digger.ticksLeft[world.runner] / digTicks), columnOf(dug), rowOf(dug));
  }
  for (const hole of world.holes) {
    const ticksLeft = Hole.ticksLeft[hole];
    if (ticksLeft === 0 || ticksLeft > regrowTicks) continue;
    painter.sprite(once(REGROWING, 1 - ticksLeft / regrowTicks), columnOf(Hole.cell[hole]), rowOf(Hole.cell[hole]));
  }
}
