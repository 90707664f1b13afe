import { CELL_BITS, MAX_CELLS, NOWHERE, ROW, type RunnerWorld, rowOf, Stance, Tile } from "../../components/runner.ts";
import { HashTable, mix } from "../hash-table.ts";
import { Survey } from "./survey.ts";
import { UNREACHED } from "./trench.ts";

const DISTANCE_BITS = 10;
export const NO_WAY = (1 << DISTANCE_BITS) - 1;
/** As many as fit in one word with a cell and a distance. */
const MAX_STRANDED = (1 << (31 - CELL_BITS - DISTANCE_BITS)) - 1;

/** What lies ahead of the runner, guards aside. */
export class Outlook {
  /** The distance to the nearest gold or, when it is all taken, to the top. `NO_WAY` if he can get to none. */
  nearest = 0;
  /** The cell that `nearest` is measured to. */
  target = NOWHERE;
  /** The pieces that he cannot get to; or 1 if it is the top. */
  stranded = 0;
  private handicaps: readonly number[] = [];
  private readonly known = new HashTable(17);
  /** Distances from each cell with no holes open, as they come to be needed. */
  private readonly plainDistances: (Int16Array | undefined)[] = new Array(MAX_CELLS).fill(undefined);
  private readonly survey: Survey;
  private readonly world: RunnerWorld;

  constructor(world: RunnerWorld) {
    this.world = world;
    this.survey = new Survey(world.tuning);
  }

  /** `handicaps` adds to the distance of each piece of gold, by entity. */
  reset(handicaps: readonly number[]): void {
    this.handicaps = handicaps;
    this.known.clear();
  }

  /** `terrain` is a hash of the gold and the holes. */
  update(terrain: number): void {
    const { Position, Motion, Terrain } = this.world.components;
    let start = Position.cell[this.world.runner];
    if (Motion.stance[this.world.runner] === Stance.Falling && Terrain.tile[start + ROW] === Tile.Hole) start += ROW;
    const key = mix(terrain, start);
    const packed = this.known.get(key) - 1;
    if (packed >= 0) {
      this.nearest = packed & NO_WAY;
      this.target = (packed >> DISTANCE_BITS) & ((1 << CELL_BITS) - 1);
      this.stranded = packed >> (DISTANCE_BITS + CELL_BITS);
      return;
    }
    this.measure(start);
    this.known.set(key, (((this.stranded << CELL_BITS) + this.target) << DISTANCE_BITS) + this.nearest + 1);
  }

  private measure(start: number): void {
    const { survey } = this;
    const { Terrain, Tally, Gold } = this.world.components;
    const isLeaving = Tally.goldLeft[0] === 0;
    // With nothing stranded even before any digging, the survey can stop at the nearest gold.
    const isSafe = isLeaving || this.countStranded(this.plainDistancesFrom(start)) === 0;
    this.nearest = NO_WAY;
    this.target = NOWHERE;
    survey.begin(Terrain.tile, start);
    for (let cell = survey.next(); cell >= 0; cell = survey.next()) {
      const distance = survey.distance[cell];
      if (isSafe && distance >= this.nearest) break;
      if (isLeaving ? rowOf(cell) !== 0 : Terrain.tile[cell] !== Tile.Gold) continue;
      const handicapped = distance + (isLeaving ? 0 : (this.handicaps[Gold.cell.indexOf(cell)] ?? 0));
      if (handicapped >= this.nearest) continue;
      this.nearest = handicapped;
      this.target = cell;
    }
    if (isLeaving) this.stranded = Number(this.nearest === NO_WAY);
    else this.stranded = isSafe ? 0 : this.countStranded(survey.distance);
  }

  private plainDistancesFrom(start: number): Int16Array {
    let distances = this.plainDistances[start];
    if (!distances) {
      this.survey.begin(this.world.startTiles, start);
      while (this.survey.next() >= 0);
      distances = this.survey.distance.slice();
      this.plainDistances[start] = distances;
    }
    return distances;
  }

  private countStranded(distances: Int16Array): number {
    const { cell } = this.world.components.Gold;
    let count = 0;
    for (const piece of this.world.gold) if (cell[piece] !== NOWHERE && distances[cell[piece]] === UNREACHED) count++;
    return Math.min(count, MAX_STRANDED);
  }
}
