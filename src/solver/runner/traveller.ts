import { MAX_CELLS, NOWHERE, type RunnerWorld } from "../../components/runner.ts";
import type { Move } from "../../engine/script.ts";
import type { Budget } from "../budget.ts";
import type { Dice } from "../dice.ts";
import { Itinerary } from "./guides/itinerary.ts";
import type { Recruiter } from "./recruiter.ts";
import { takeBearings } from "./trips/bearings.ts";
import { type Errand, FATAL } from "./trips/errand.ts";
import { HeadTolls } from "./trips/head-tolls.ts";
import { type Leg, legsOf } from "./trips/legs.ts";
import { Planner, type Trip } from "./trips/planner.ts";
import { stepsAlong } from "./trips/script.ts";
import type { Waypoint } from "./trips/sketch.ts";
import { TripBook } from "./trips/trip-book.ts";
import type { Atlas } from "./ways/atlas.ts";
import { withoutHoles } from "./ways/cells.ts";
import { FAR } from "./ways/field.ts";

/** At the least effort: the positions that a plan may try, and the states that a leg of it may take. */
const PATIENCE = { plan: 10_000, plans: 25_000, leg: 1000 } as const;
const PLAN_TRIES = 6;
/** A plan that took more positions than this is worth keeping. */
const HARD_PLAN = 3000;

/** In tiles: how near to the gold he may dig as he likes. Most puzzles are small, and the nearer the fewer digs to try. */
const SITE_RADII = [3, 4, 4, 5, 6, 6, 8, FAR] as const;

interface Course {
  readonly legs: readonly Leg[];
  readonly loss: number;
  /** The plan as it was made, if it is from this position. */
  readonly waypoints?: readonly Waypoint[];
}

/** Plans a trip for gold, and makes it in the real game. */
export class Traveller {
  private readonly book = new TripBook();
  private readonly headTolls: HeadTolls;
  /** How often no plan was found for the gold in each cell. */
  private readonly planFailures = new Int32Array(MAX_CELLS);
  private readonly recruiter: Recruiter;
  private readonly world: RunnerWorld;
  private readonly atlas: Atlas;
  private readonly budget: Budget;
  private readonly dice: Dice;

  constructor(world: RunnerWorld, atlas: Atlas, recruiter: Recruiter, budget: Budget, dice: Dice) {
    this.world = world;
    this.atlas = atlas;
    this.budget = budget;
    this.dice = dice;
    this.headTolls = new HeadTolls(world, atlas, dice);
    this.recruiter = recruiter;
  }

  travel(errand: Errand, mayUseGuards: boolean, failures: number, effort: number): Move[] | undefined {
    const { world, dice, book } = this;
    const known = book.recall(world, errand);
    const course: Course | undefined = known ? { legs: known, loss: 0 } : this.plan(errand, mayUseGuards);
    // A loss is taken only when nothing better has been found for a while.
    if (!course || (course.loss > 0 && dice.below(4) >= failures)) return undefined;
    const guide = new Itinerary(world, this.atlas, errand, { ...course, looksAhead: dice.below(2) === 0 });
    const lead = failures === 0 || dice.below(4) > 0 ? stepsAlong(course.waypoints ?? []) : [];
    const { goldLeft } = world.components.Tally;
    const goldBefore = goldLeft[0];
    const steps = this.recruiter.follow(guide, errand, PATIENCE.leg * effort, lead);
    if (goldLeft[0] === goldBefore) {
      if (world.guards.length === 0 || dice.below(2) === 0) book.forget(course.legs);
      this.headTolls.noteFailure(guide.nextPost);
    }
    return steps || undefined;
  }

  /** The best of a few tries, each with other bearings. */
  private plan(errand: Errand, mayUseGuards: boolean): Course | undefined {
    const { world, dice, planFailures } = this;
    const { Terrain, Hole } = world.components;
    const start = world.bytes.slice();
    const headTolls = mayUseGuards ? this.headTolls.list() : undefined;
    // Holes that he dug for guards will be filled by them or close, and a plan to wait by one would be no use.
    if (world.guards.length > 0 && errand.lossNow() === 0 && dice.below(4) > 0) {
      Terrain.tile.set(withoutHoles(Terrain.tile));
      Hole.cell.fill(NOWHERE);
    }
    let best: Trip | undefined;
    let tried = 0;
    let radius: number = mayUseGuards && dice.below(3) === 0 ? FAR : dice.pick(SITE_RADII);
    for (let tries = 0; tries < PLAN_TRIES && tried < PATIENCE.plans && best?.loss !== 0; tries++) {
      const bearings = takeBearings(world, errand, mayUseGuards, radius, dice);
      // Most tries are short: one in two is twice as long, one in four is four times, and so on.
      const number = planFailures[bearings.site] + 1;
      const limit = PATIENCE.plan * (number & -number) * (1 + number / 32);
      const planner = new Planner(world, { errand, bearings, headTolls, limit });
      const trip = planner.plan(this.budget);
      if (trip?.loss !== 0 && planner.size > HARD_PLAN) planFailures[bearings.site]++;
      if (trip && trip.loss < (best?.loss ?? FATAL)) best = trip;
      tried += planner.size;
      if (planner.size < limit && radius === FAR) break;
      radius = planner.size < HARD_PLAN && tries > 0 ? FAR : dice.pick(SITE_RADII);
    }
    const course = best && { legs: legsOf(world, best.waypoints), ...best };
    world.bytes.set(start);
    if (course?.loss === 0 && tried > HARD_PLAN) this.book.note(course.legs, errand);
    return course;
  }
}
