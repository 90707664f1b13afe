/** Guesses that steer the planner. They come from a rough route that goes through bricks as it pleases. */
import { ROW, type RunnerWorld, Tile } from "../../../components/runner.ts";
import { isOpen } from "../../../systems/runner/terrain.ts";
import type { Dice } from "../../dice.ts";
import { cellsWhere, gapBetween, runnerCell, topRow, withLadder, withoutHoles } from "../ways/cells.ts";
import { emptyField, fieldTo, spread, type Tolls, wayDown } from "../ways/field.ts";
import { type Errand, FATAL } from "./errand.ts";

export interface Bearings {
  /** Distances to the end of the trip: by way of the wanted gold, once he has some, and once he has all there is. */
  readonly out: Int16Array;
  readonly back: Int16Array;
  readonly exit: Int16Array;
  /** The gold that the rough route goes to. */
  readonly site: number;
  /** For each brick, what digging it adds to the cost of a plan. */
  readonly digCosts: Int8Array;
}

/** For a brick on the rough route, one that widens the trench over it, any other near the gold, and the rest. */
export const DigCost = { Needed: -3, Widening: 0, Idle: 4, Barred: 99 } as const;

/** In tiles: what a place to end counts as for each grade of loss, at most, and if the loss is fatal. */
const Ending = { Loss: 30, Worst: 60, Fatal: 150 } as const;

function favour(costs: Int8Array, tiles: Uint8Array, brick: number, cost: number): void {
  if (tiles[brick] !== Tile.Brick || costs[brick] <= cost) return;
  costs[brick] = cost;
  if (tiles[brick - ROW] !== Tile.Brick) return;
  favour(costs, tiles, brick - ROW, cost);
  favour(costs, tiles, brick - ROW - 1, DigCost.Widening);
  favour(costs, tiles, brick - ROW + 1, DigCost.Widening);
}

function fieldHome(tiles: Uint8Array, errand: Errand, tolls: Tolls): Int16Array {
  const after = errand.wanted.length === 1 ? tiles.with(errand.wanted[0], Tile.Empty) : tiles;
  const field = emptyField(tiles);
  for (const cell of cellsWhere(tiles, (cell) => isOpen(tiles[cell]) && errand.isRestingPlace(cell))) {
    const loss = errand.lossAt(cell, after);
    field[cell] = loss >= FATAL ? Ending.Fatal : Math.min(loss * Ending.Loss, Ending.Worst);
  }
  return spread(field, tiles, tolls);
}

/**
 * The tolls of the rough route are left to chance, so that another try favours other bricks. Off that route he may dig
 * only within `radius` tiles of the gold.
 */
export function takeBearings(
  world: RunnerWorld,
  errand: Errand,
  mayUseGuards: boolean,
  radius: number,
  dice: Dice,
): Bearings {
  const { Terrain, Tally } = world.components;
  const tiles = withoutHoles(Terrain.tile);
  const tolls: Tolls = { dig: 2 + dice.below(3), tunnel: 3 + dice.below(8), head: mayUseGuards ? 12 : 60 };
  const exit = fieldTo(topRow(world), withLadder(tiles), tolls);
  const back = fieldHome(tiles, errand, tolls);
  const onward = Tally.goldLeft[0] <= 1 ? exit : back;
  const out = emptyField(tiles);
  for (const cell of errand.wanted) out[cell] = Math.min(onward[cell], 100) + 10 + dice.below(16);
  spread(out, tiles, tolls);

  const there = wayDown(out, tiles, tolls, runnerCell(world), dice.pick([-1, 1]));
  const home = wayDown(onward, tiles, tolls, there[there.length - 1], dice.pick([-1, 1]));
  const digCosts = new Int8Array(tiles.length).fill(DigCost.Barred);
  const site = there[there.length - 1];
  for (const cell of cellsWhere(tiles, (cell) => gapBetween(cell, site) <= radius)) digCosts[cell] = DigCost.Idle;
  for (const cell of [...there, ...home]) favour(digCosts, tiles, cell, DigCost.Needed);
  return { out, back, exit, site, digCosts };
}
