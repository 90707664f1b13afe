import { ROW, type RunnerWorld, Stance, Tile } from "../../../components/runner.ts";
import type { Dice } from "../../dice.ts";
import { brickDugBy } from "../steps.ts";
import type { Errand } from "../trips/errand.ts";
import type { Chart } from "../ways/atlas.ts";
import { gapBetween, hasFooting, isDiggable, runnerCell } from "../ways/cells.ts";
import { FAR, fieldTo, type Tolls } from "../ways/field.ts";
import { ASTRAY, COMPLETE, type Guide, idleDigCost } from "./guide.ts";

const Stage = { Out: 1, InDoor: 2, DoorOpen: 3, Penned: 4 } as const;

const TOLLS: Tolls = { dig: 4, tunnel: FAR, head: FAR };

/** Lets a guard out of a pit, by digging a door in its side for him to walk into and climb out of. */
export class Freeing implements Guide {
  readonly stages = Stage.Penned;
  private stage: number = Stage.Penned;
  private readonly guard: number;
  private readonly pen: readonly number[];
  private readonly doors: readonly number[];
  private readonly walk: Int16Array;
  private readonly world: RunnerWorld;
  private readonly errand: Errand;

  constructor(world: RunnerWorld, chart: Chart, errand: Errand, dice: Dice) {
    const { tiles, isPit } = chart;
    const { cell } = world.components.Position;
    this.world = world;
    this.errand = errand;
    const penned = world.guards.filter((guard) => isPit[cell[guard]] === 1);
    // One who is by the gold may be in the way, or take it.
    const nearness = (guard: number): number =>
      1 / Math.min(12, ...errand.wanted.map((gold) => 1 + gapBetween(gold, cell[guard]))) ** 2;
    this.guard = penned[dice.weigh(penned.map(nearness))] ?? 0;
    this.pen = penned.length > 0 ? chart.walkFrom(cell[this.guard]) : [];
    this.doors = this.pen
      .flatMap((cell) => (hasFooting(tiles, cell) ? [cell - 1, cell + 1] : []))
      .filter((brick) => isDiggable(tiles, brick) && tiles[brick - ROW] !== Tile.Wall);
    const spots = this.doors.flatMap((door) => [door - ROW - 1, door - ROW + 1]);
    this.walk = fieldTo(
      spots.filter((cell) => tiles[cell] !== Tile.Wall && hasFooting(tiles, cell)),
      tiles,
      TOLLS,
    );
  }

  isHopeful(): boolean {
    return this.walk[runnerCell(this.world)] < FAR;
  }

  advance(): number {
    const { Position, Motion, Terrain } = this.world.components;
    const cell = Position.cell[this.guard];
    if (Terrain.tile[cell] === Tile.Hole || Motion.stance[this.guard] === Stance.Buried) this.stage = Stage.InDoor;
    else if (!this.pen.includes(cell)) this.stage = Stage.Out;
    else this.stage = this.doors.some((door) => Terrain.tile[door] === Tile.Hole) ? Stage.DoorOpen : Stage.Penned;
    return this.errand.lossNow() ? ASTRAY : this.stage;
  }

  estimate(action: number, destination: number): number {
    const wait = this.world.components.Guard.ticksLeft[this.guard] >> 4;
    if (this.stage !== Stage.Penned) return wait + idleDigCost(this.world, action);
    const brick = brickDugBy(action, destination);
    if (brick !== undefined && this.doors.includes(brick)) return 0;
    return 1 + Math.min(this.walk[destination], 100) + idleDigCost(this.world, action);
  }

  gain(): number {
    return this.stage === Stage.Out && this.errand.lossNow() === 0 ? COMPLETE : 0;
  }
}
