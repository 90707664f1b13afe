import type { RunnerWorld } from "../../../components/runner.ts";
import type { Errand } from "../trips/errand.ts";
import type { Chart } from "../ways/atlas.ts";
import type { Lure } from "../ways/lures.ts";
import { ASTRAY, COMPLETE, type Guide, idleDigCost } from "./guide.ts";

/** Leads one more guard into a pit, to be out of the way or to be stood on. */
export class Parking implements Guide {
  readonly stages = 1;
  private readonly free: readonly number[];
  private readonly pit: ReadonlySet<number>;
  private readonly lure: Lure;
  private readonly world: RunnerWorld;
  private readonly errand: Errand;

  constructor(world: RunnerWorld, chart: Chart, errand: Errand, pit: readonly number[]) {
    const { cell } = world.components.Position;
    this.world = world;
    this.errand = errand;
    this.pit = new Set(pit);
    this.free = world.guards.filter((guard) => !this.pit.has(cell[guard]));
    this.lure = chart.lures.to(errand.havens(), pit);
  }

  isHopeful(): boolean {
    return this.lure.works(this.free);
  }

  advance(): number {
    return this.errand.lossNow() ? ASTRAY : 1;
  }

  estimate(action: number, destination: number): number {
    return this.lure.soonest(this.free, destination) + idleDigCost(this.world, action);
  }

  /** A guard who has gold would take it out of reach. */
  gain(): number {
    const { Position, Carrier } = this.world.components;
    const isParked = this.free.some((guard) => this.pit.has(Position.cell[guard]) && Carrier.gold[guard] === 0);
    return isParked && this.errand.lossNow() === 0 ? COMPLETE : 0;
  }
}
