import type { RunnerWorld } from "../../../components/runner.ts";
import type { Errand } from "../trips/errand.ts";
import type { Chart } from "../ways/atlas.ts";
import { cellsWhere } from "../ways/cells.ts";
import type { Lure } from "../ways/lures.ts";
import { ASTRAY, COMPLETE, type Guide, idleDigCost } from "./guide.ts";

/** Leads one more guard into a pit, to be out of the way or to be stood on. */
export class Parking implements Guide {
  readonly stages = 1;
  private readonly free: readonly number[];
  private readonly isPit: Uint8Array;
  private readonly lure: Lure;
  private readonly world: RunnerWorld;
  private readonly errand: Errand;

  constructor(world: RunnerWorld, chart: Chart, errand: Errand) {
    const { cell } = world.components.Position;
    this.world = world;
    this.errand = errand;
    this.isPit = chart.isPit;
    this.free = world.guards.filter((guard) => this.isPit[cell[guard]] === 0);
    this.lure = chart.lures.to(
      errand.havens(),
      cellsWhere(chart.tiles, (cell) => this.isPit[cell] === 1),
    );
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
    const isParked = this.free.some((guard) => this.isPit[Position.cell[guard]] === 1 && Carrier.gold[guard] === 0);
    return isParked && this.errand.lossNow() === 0 ? COMPLETE : 0;
  }
}
