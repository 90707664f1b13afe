import { CELL_BITS, columnOf, NOWHERE, type RunnerWorld, rowOf, Stance, Tile } from "../../components/runner.ts";
import { Header } from "../../engine/world.ts";
import { mix } from "../hash-table.ts";
import { burialDelay, countHoarders, deliveryDelay } from "./couriers.ts";
import { NO_WAY, Outlook } from "./outlook.ts";
import type { Style } from "./rounds.ts";
import { gapBetween } from "./ways/cells.ts";

/** Stages that a position is set back by. Stranded gold is no proof of a loss, since a guard may fetch it. */
const Setback = { GoldLeft: 2, GoldCarried: 1, AnyStranded: 10, GoldStranded: 4 } as const;

/** In tiles: how near a hole must be to make the runner's circumstances new. */
const HOLE_RANGE = { across: 3, down: 2 } as const;

/** In tiles: how near to gold a guard must be to count as a rival for it. */
const RIVAL_RANGE = 12;

/** Keeps the hashes of different things in the same cell apart. */
const Thing = {
  Gold: 1 << CELL_BITS,
  Hole: 2 << CELL_BITS,
  TrappedGuard: 3 << CELL_BITS,
  FreeGuard: 4 << CELL_BITS,
} as const;

/** Sizes up the position in a world: how far on it is, and which other positions it is like. */
export class Appraisal {
  /** Lower is further on. */
  stage = 0;
  estimate = 0;
  /** A hash of the stage and the gold that has not been moved. */
  task = 0;
  /** A hash of the holes and guards near the runner. */
  circumstances = 0;
  private readonly outlook: Outlook;
  private readonly world: RunnerWorld;

  constructor(world: RunnerWorld) {
    this.world = world;
    this.outlook = new Outlook(world);
  }

  reset(handicaps: readonly number[]): void {
    this.outlook.reset(handicaps);
  }

  update(style: Style): void {
    const { world, outlook } = this;
    const { Position, Gold, Hole, Tally } = world.components;
    const runnerCell = Position.cell[world.runner];
    const goldLeft = Tally.goldLeft[0];
    let terrain = mix(0, goldLeft);
    let unmoved = 0;
    let carried = goldLeft;
    for (const piece of world.gold) {
      const cell = Gold.cell[piece];
      if (cell === NOWHERE) continue;
      carried--;
      terrain ^= mix(Thing.Gold, cell);
      // Guards can drop gold almost anywhere. If each place made a new task, none would be tried for long.
      if (world.startTiles[cell] === Tile.Gold) unmoved ^= mix(Thing.Gold, cell);
    }
    let nearby = guardsNear(world, runnerCell, style.guardRange);
    let holes = 0;
    for (const hole of world.holes) {
      const cell = Hole.cell[hole];
      if (cell === NOWHERE) continue;
      holes++;
      terrain ^= mix(Thing.Hole, cell);
      if (isHoleNear(cell, runnerCell)) nearby ^= mix(Thing.Hole, cell);
    }

    outlook.update(terrain);
    this.stage = goldLeft * Setback.GoldLeft + carried * Setback.GoldCarried;
    const stranded = outlook.stranded + countHoarders(world);
    if (stranded > 0) this.stage += Setback.AnyStranded + stranded * Setback.GoldStranded;
    this.task = mix(unmoved, this.stage);
    let distance = outlook.nearest;
    if (distance === NO_WAY && carried > 0) distance = deliveryDelay(world);
    if (distance === NO_WAY) {
      distance = burialDelay(world);
      holes = 0;
      // Each burial draws a random number, and is a new chance that the guard comes back by the gold.
      this.task = mix(this.task, world.header[Header.Random]);
    }
    const rivalry = style.rival * rivalryAt(world, outlook.target);
    this.circumstances = mix(nearby, distance * 1024 + rivalry);
    this.estimate = style.distance * distance + style.hole * holes + rivalry;
  }
}

/** By how many tiles the nearest guard is within range of a cell. */
function rivalryAt(world: RunnerWorld, cell: number): number {
  const { Position, Motion } = world.components;
  let nearest = RIVAL_RANGE;
  for (const guard of world.guards) {
    if (cell === NOWHERE || Motion.stance[guard] === Stance.Buried) continue;
    nearest = Math.min(nearest, gapBetween(Position.cell[guard], cell));
  }
  return RIVAL_RANGE - nearest;
}

export const isHoleNear = (hole: number, cell: number): boolean =>
  Math.abs(columnOf(hole) - columnOf(cell)) <= HOLE_RANGE.across &&
  Math.abs(rowOf(hole) - rowOf(cell)) <= HOLE_RANGE.down;

/** A hash of where the trapped guards in range are, and from which sides the others are coming. */
export function guardsNear(world: RunnerWorld, cell: number, range: number): number {
  const { Position, Motion } = world.components;
  let hash = 0;
  for (const guard of world.guards) {
    const across = columnOf(Position.cell[guard]) - columnOf(cell);
    const down = rowOf(Position.cell[guard]) - rowOf(cell);
    const stance = Motion.stance[guard];
    if (Math.abs(across) + Math.abs(down) > range || stance === Stance.Buried) continue;
    const side = 4 + Math.sign(across) * 3 + Math.sign(down);
    const isTrapped = stance === Stance.Trapped;
    hash += isTrapped ? mix(Thing.TrappedGuard, Position.cell[guard]) : mix(Thing.FreeGuard, side);
  }
  return hash | 0;
}
