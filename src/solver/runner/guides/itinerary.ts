import { GoldState, NOWHERE, type RunnerWorld, Tile } from "../../../components/runner.ts";
import { brickDugBy } from "../steps.ts";
import type { Errand } from "../trips/errand.ts";
import type { Leg } from "../trips/legs.ts";
import type { Atlas } from "../ways/atlas.ts";
import { runnerCell, ticksLeftIn } from "../ways/cells.ts";
import { FAR } from "../ways/field.ts";
import type { Lure } from "../ways/lures.ts";
import { ASTRAY, COMPLETE, type Guide, idleDigCost } from "./guide.ts";
import { Summons } from "./summons.ts";

export interface Plan {
  readonly legs: readonly Leg[];
  readonly loss: number;
  /** Whether to lure a guard for the end of a ride on his head, and not for its start. */
  readonly looksAhead: boolean;
}

/** In ticks: a plan's timing is rough, and he may yet find a shorter way. */
const SLACK = 30;

/** In tiles: the most that a distance counts for, and what is added if the gold was stolen. */
const Cost = { Farthest: 200, Robbed: 20 } as const;

/** Follows a planned trip, a stage to a leg. When a hole will close too soon, he starts it again. */
export class Itinerary implements Guide {
  readonly stages: number;
  private index = 0;
  private furthest = 0;
  private delay = 0;
  private summons: Summons | undefined;
  private readonly summonses = new Map<number, Summons>();
  /** For each leg, the first from there on that needs a guard, or -1. */
  private readonly nextHelped: readonly number[];
  private readonly goldAtStart: number;
  private readonly world: RunnerWorld;
  private readonly atlas: Atlas;
  private readonly errand: Errand;
  private readonly plan: Plan;

  constructor(world: RunnerWorld, atlas: Atlas, errand: Errand, plan: Plan) {
    const { legs } = plan;
    this.world = world;
    this.atlas = atlas;
    this.errand = errand;
    this.plan = plan;
    this.stages = legs.length;
    this.goldAtStart = world.components.Tally.goldLeft[0];
    this.nextHelped = legs.map((_, from) => legs.findIndex(({ post }, index) => index >= from && post !== NOWHERE));
  }

  /** What it first needs of a guard, if anything. */
  get lure(): Lure | undefined {
    return this.summonsFor(this.nextHelped[0])?.lure;
  }

  /** Where a guard is next needed after the furthest that he has got, or `NOWHERE`. */
  get nextPost(): number {
    return this.plan.legs[this.nextHelped[this.furthest]]?.post ?? NOWHERE;
  }

  advance(stage: number): number {
    const { world } = this;
    const cell = runnerCell(world);
    this.index = this.legAfter(this.stages - stage, cell);
    const leg = this.plan.legs[this.index];
    if (leg.field[cell] === FAR) return ASTRAY;
    this.furthest = Math.max(this.furthest, this.index);
    const { awaited } = leg;
    this.delay = awaited ? Math.max(0, ticksLeftIn(world, awaited.hole) - awaited.ticks) >> 4 : 0;
    if (this.lacksGoldOf(leg) && world.components.Terrain.tile[leg.cell] !== Tile.Gold) this.delay += Cost.Robbed;
    this.summons = this.summonsFor(this.nextHelped[this.index]);
    return this.stages - this.index;
  }

  estimate(action: number, destination: number): number {
    const leg = this.plan.legs[this.index];
    let distance = Math.min(leg.field[destination], Cost.Farthest);
    if (this.summons) distance = this.summons.estimate(distance, destination, leg);
    const isPlannedDig = brickDugBy(action, destination) === leg.dug;
    return distance + this.delay + (isPlannedDig ? 0 : 1 + idleDigCost(this.world, action));
  }

  /** Other gold than he wanted is better than none. */
  gain(): number {
    const { Gold, Tally } = this.world.components;
    const taken = this.goldAtStart - Tally.goldLeft[0];
    const loss = taken === 0 ? undefined : this.errand.lossNow();
    if (loss === undefined || loss > this.plan.loss) return 0;
    const isLeaving = Tally.goldLeft[0] === 0;
    if (!isLeaving && this.errand.pieces.some((piece) => Gold.state[piece] === GoldState.Taken)) return COMPLETE;
    return loss === 0 ? taken : 0;
  }

  /** He may skip a wait, or a guard's help, if he gets further without. */
  private legAfter(current: number, cell: number): number {
    const { legs } = this.plan;
    let index = current;
    for (let ahead = index; ahead < legs.length - 1; ahead++) {
      const leg = legs[ahead];
      if (this.isOver(leg, cell)) index = ahead + 1;
      else if (leg.dug !== NOWHERE || leg.takesGold || (leg.post === NOWHERE && !leg.awaited)) break;
    }
    if (index > 0 && this.isLate(legs[index], cell)) index = 0;
    if (this.world.components.Tally.goldLeft[0] > 0) return index;
    return Math.max(
      index,
      legs.findIndex((leg) => leg.isLadderShown),
    );
  }

  private lacksGoldOf({ takesGold, cell }: Leg): boolean {
    return (
      takesGold && this.errand.isWanted[cell] === 1 && this.world.components.Tally.goldLeft[0] === this.goldAtStart
    );
  }

  private isOver(leg: Leg, cell: number): boolean {
    const { dug, awaited } = leg;
    if (dug !== NOWHERE) return this.world.components.Terrain.tile[dug] === Tile.Hole && leg.field[cell] <= 2;
    if (cell !== leg.cell || this.lacksGoldOf(leg)) return false;
    return !awaited || ticksLeftIn(this.world, awaited.hole) <= awaited.ticks;
  }

  private isLate({ field, deadlines }: Leg, cell: number): boolean {
    if (field[cell] === FAR) return true;
    const toGo = field[cell] * this.world.tuning.runnerPace - SLACK;
    for (const { hole, ticks } of deadlines) if (ticksLeftIn(this.world, hole) < Math.max(1, ticks + toGo)) return true;
    return false;
  }

  private summonsFor(index: number): Summons | undefined {
    if (index < 0) return undefined;
    let summons = this.summonses.get(index);
    if (!summons) {
      const { legs, looksAhead } = this.plan;
      summons = new Summons(this.world, this.atlas, legs.slice(index), looksAhead);
      this.summonses.set(index, summons);
    }
    return summons;
  }
}
