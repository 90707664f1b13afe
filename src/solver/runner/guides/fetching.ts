import { GoldState, NOWHERE, type RunnerWorld } from "../../../components/runner.ts";
import { isHandhold } from "../../../systems/runner/terrain.ts";
import type { Errand } from "../trips/errand.ts";
import type { Chart } from "../ways/atlas.ts";
import { NEVER } from "../ways/chase.ts";
import { FAR, fieldTo, GUARD_TOLLS } from "../ways/field.ts";
import type { Lure } from "../ways/lures.ts";
import { ASTRAY, COMPLETE, type Guide, idleDigCost } from "./guide.ts";

const Stage = { Delivered: 1, Carried: 2, Lying: 3 } as const;

/** In tiles: the most that a guard's walk or a lure counts for, and what is added for a guard whose hands are full. */
const Cost = { Walk: 30, Lure: 100, Laden: 20 } as const;

/** Leads a guard over gold, and then to where the runner can take it when it is dropped. */
export class Fetching implements Guide {
  readonly stages = Stage.Lying;
  private stage: number = Stage.Lying;
  private carrier = 0;
  private delay = 0;
  private readonly origins: readonly number[];
  private readonly havens: readonly number[];
  private readonly walkThere: Int16Array;
  private readonly walkBack: Int16Array;
  private readonly lureThere: Lure;
  private lureBack: Lure | undefined;
  private readonly world: RunnerWorld;
  private readonly chart: Chart;
  private readonly errand: Errand;

  constructor(world: RunnerWorld, chart: Chart, errand: Errand) {
    this.world = world;
    this.chart = chart;
    this.errand = errand;
    this.origins = errand.pieces.map((piece) => world.components.Gold.cell[piece]);
    this.havens = errand.havens();
    this.walkThere = fieldTo(errand.wanted, chart.tiles, GUARD_TOLLS);
    this.walkBack = fieldTo(this.havens, chart.tiles, GUARD_TOLLS);
    this.lureThere = chart.lures.to(this.havens, errand.wanted);
  }

  /** What it needs of a guard, unless one has some of the gold already. */
  get lure(): Lure | undefined {
    return this.origins.includes(NOWHERE) ? undefined : this.lureThere;
  }

  advance(): number {
    const { Position, Carrier } = this.world.components;
    this.stage = Stage.Lying;
    if (this.errand.lossNow()) return ASTRAY;
    this.delay = Cost.Walk;
    for (const guard of this.world.guards) {
      const cell = Position.cell[guard];
      if (Carrier.gold[guard] === 0) this.delay = Math.min(this.delay, this.walkThere[cell]);
      else if (this.walkBack[cell] < FAR && this.errand.pieces.includes(Carrier.gold[guard])) {
        this.stage = Stage.Carried;
        this.carrier = guard;
      }
    }
    if (this.stage === Stage.Carried) this.delay = Math.max(0, Carrier.ticksLeft[this.carrier]) >> 5;
    if (this.isDelivered()) this.stage = Stage.Delivered;
    return this.stage;
  }

  estimate(action: number, destination: number): number {
    if (this.stage === Stage.Delivered) return idleDigCost(this.world, action);
    const turns = this.stage === Stage.Lying ? this.turnsThere(destination) : this.turnsBack(destination);
    return Math.min(turns, Cost.Lure) + this.delay + idleDigCost(this.world, action);
  }

  gain(): number {
    return this.stage === Stage.Delivered && this.errand.lossNow() === 0 ? COMPLETE : 0;
  }

  private isDelivered(): boolean {
    const { cell, state } = this.world.components.Gold;
    return this.errand.pieces.some(
      (piece, index) =>
        state[piece] === GoldState.Taken || (cell[piece] !== this.origins[index] && this.walkBack[cell[piece]] === 0),
    );
  }

  private turnsThere(destination: number): number {
    const { gold } = this.world.components.Carrier;
    let least = NEVER;
    for (const guard of this.world.guards) {
      least = Math.min(least, this.lureThere.turnsFor(guard, destination) + (gold[guard] === 0 ? 0 : Cost.Laden));
    }
    return least;
  }

  private turnsBack(destination: number): number {
    const { havens, chart } = this;
    this.lureBack ??= chart.lures.to(
      havens,
      havens.filter((cell) => !isHandhold(chart.tiles[cell])),
    );
    return this.lureBack.turnsFor(this.carrier, destination);
  }
}
