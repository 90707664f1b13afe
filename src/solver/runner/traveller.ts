import { MAX_CELLS, NOWHERE, ROW, type RunnerWorld, Tile } from "../../components/runner.ts";
import type { Move } from "../../engine/script.ts";
import type { Budget } from "../budget.ts";
import type { Dice } from "../dice.ts";
import type { Expedition } from "./expedition.ts";
import { Itinerary } from "./guides/itinerary.ts";
import { takeBearings } from "./trips/bearings.ts";
import type { Errand } from "./trips/errand.ts";
import { type Leg, legsOf } from "./trips/legs.ts";
import { Planner } from "./trips/planner.ts";
import { TripBook } from "./trips/trip-book.ts";
import type { Atlas } from "./ways/atlas.ts";
import { guardCells, runnerCell, withoutHoles } from "./ways/cells.ts";
import { NEVER } from "./ways/chase.ts";

/** At the least effort: the positions that a plan may try, and the states that a leg of it may take. */
const PATIENCE = { plan: 20_000, leg: 1000 } as const;

interface Course {
  readonly legs: readonly Leg[];
  readonly loss: number;
}

/** Plans a trip for gold, and makes it in the real game. */
export class Traveller {
  private readonly book = new TripBook();
  /** How often no guard could be brought to each cell. */
  private readonly postFailures = new Uint8ClampedArray(MAX_CELLS);
  private readonly world: RunnerWorld;
  private readonly atlas: Atlas;
  private readonly expedition: Expedition;
  private readonly budget: Budget;
  private readonly dice: Dice;

  constructor(world: RunnerWorld, atlas: Atlas, expedition: Expedition, budget: Budget, dice: Dice) {
    this.world = world;
    this.atlas = atlas;
    this.expedition = expedition;
    this.budget = budget;
    this.dice = dice;
  }

  travel(errand: Errand, mayUseGuards: boolean, failures: number, effort: number): Move[] | undefined {
    const { world, dice, book, expedition } = this;
    const known = book.recall(world, errand);
    const course = known ? { legs: known, loss: 0 } : this.plan(errand, mayUseGuards, effort);
    // A loss is taken only when nothing better has been found for a while.
    if (!course || (course.loss > 0 && dice.below(4) >= failures)) return undefined;
    const dodges = world.guards.length > 0 && failures > 0 && dice.below(2) === 0;
    const guide = new Itinerary(world, this.atlas, errand, { ...course, dodges, looksAhead: dice.below(2) === 0 });
    const steps = expedition.run(guide, PATIENCE.leg * effort);
    if (steps) return steps;
    if (known && dice.below(3) === 0) book.forget(known);
    this.postFailures[guide.postIn(expedition.furthest)]++;
    return undefined;
  }

  private plan(errand: Errand, mayUseGuards: boolean, effort: number): Course | undefined {
    const { world, dice } = this;
    const { Terrain, Hole } = world.components;
    const start = world.bytes.slice();
    const bearings = takeBearings(world, errand, mayUseGuards, dice);
    const headTolls = mayUseGuards ? this.headTolls() : undefined;
    // Holes that he dug for guards will be filled by them or close, and a plan to wait by one would be no use.
    if (world.guards.length > 0 && errand.lossNow() === 0 && dice.below(4) > 0) {
      Terrain.tile.set(withoutHoles(Terrain.tile));
      Hole.cell.fill(NOWHERE);
    }
    const planner = new Planner(world, { errand, bearings, headTolls, limit: PATIENCE.plan * effort });
    const trip = planner.plan(this.budget);
    const course = trip && { legs: legsOf(world, trip.waypoints), loss: trip.loss };
    world.bytes.set(start);
    if (course?.loss === 0 && planner.size > 5000) this.book.note(course.legs, errand);
    return course;
  }

  private headTolls(): Uint8Array {
    const { world, atlas } = this;
    const { tiles, lures } = world.components.Tally.goldLeft[0] === 0 ? atlas.shown : atlas.hidden;
    const { reached, ridden } = lures.prospects(runnerCell(world), guardCells(world));
    return tiles.map((tile, cell) => {
      let top = cell;
      while (tiles[top] === Tile.Brick) top -= ROW;
      if (atlas.shown.heads[top] === 0 || (tile !== Tile.Brick && !world.tuning.anyHeadHolds)) return 0;
      const turns = tile === Tile.Brick ? reached[top] : ridden[cell];
      const toll = turns < NEVER ? 5 + (turns >> 4) + ((cell - top) / ROW) * 3 : reached[top] < NEVER ? 30 : 60;
      return toll + Math.min(this.postFailures[cell], 20) * 4 + this.dice.below(4);
    });
  }
}
