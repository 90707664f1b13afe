/** Measures how far the runner is from each cell. It ignores guards and time, so it only ever guides the search. */
import { MAX_CELLS, ROW, Tile, type Tuning } from "../../components/runner.ts";
import { isFirm, isHandhold, isOpen, isSolid } from "../../systems/runner/terrain.ts";
import { Trenches, UNREACHED } from "./trench.ts";

/** In tiles of walking. It covers the step back before the next dig. */
const DIG_COST = 3;
/** Crossing an open hole means waiting for a guard or the brick to fill it. */
const HOLE_CROSSING_COST = 6;

/** Beyond a way that winds through every floor of the largest level, and leaves room for a handicap in ten bits. */
const FARTHEST = 950;
/** A cell can be come to from four sides, or by a dig from two. */
const MAX_ARRIVALS = MAX_CELLS * 6 + 1;

/** Dijkstra's search, with a list of cells for each distance. */
export class Survey {
  readonly distance = new Int16Array(MAX_CELLS);
  /** For a brick, the digs that have been paid for on the way into it. */
  private readonly digsPaid = new Int16Array(MAX_CELLS);
  private readonly trenches = new Trenches(this.distance);
  private readonly latestArrival = new Int16Array(FARTHEST + 1);
  private readonly earlierArrival = new Int16Array(MAX_ARRIVALS);
  private readonly arrivalCell = new Int16Array(MAX_ARRIVALS);
  private arrivals = 0;
  /** Cells from which a dig lacked a wide enough trench above it. */
  private readonly failed = new Int16Array(MAX_CELLS);
  private failedCount = 0;
  private waiting = 0;
  private radius = 0;
  private tiles: Uint8Array = new Uint8Array(MAX_CELLS);
  private readonly tuning: Tuning;

  constructor(tuning: Tuning) {
    this.tuning = tuning;
  }

  /** Starts again from a cell. Each call of `next` then settles one more of `distance`. */
  begin(tiles: Uint8Array, start: number): void {
    this.tiles = tiles;
    this.trenches.reset(tiles, this.tuning);
    this.distance.fill(UNREACHED);
    this.latestArrival.fill(0);
    this.arrivals = 0;
    this.failedCount = 0;
    this.waiting = 0;
    this.radius = 0;
    this.digsPaid[start] = 0;
    this.arrive(start, 0);
  }

  /** The next nearest cell, or -1 when there are no more. */
  next(): number {
    while (this.waiting > 0 || this.retryDigs()) {
      while (this.latestArrival[this.radius] === 0) this.radius++;
      const arrival = this.latestArrival[this.radius];
      this.latestArrival[this.radius] = this.earlierArrival[arrival];
      this.waiting--;
      const cell = this.arrivalCell[arrival];
      if (this.distance[cell] !== this.radius) continue;
      this.leave(cell);
      return cell;
    }
    return -1;
  }

  private arrive(cell: number, cost: number): boolean {
    const distance = Math.min(this.radius + cost, FARTHEST);
    if (distance >= this.distance[cell]) return false;
    this.distance[cell] = distance;
    const arrival = ++this.arrivals;
    this.arrivalCell[arrival] = cell;
    this.earlierArrival[arrival] = this.latestArrival[distance];
    this.latestArrival[distance] = arrival;
    this.waiting++;
    return true;
  }

  private leave(cell: number): void {
    const { tiles, tuning } = this;
    const tile = tiles[cell];
    const below = tiles[cell + ROW];
    if (!isSolid(below)) this.arrive(cell + ROW, 1);
    const climbs = tile === Tile.Ladder || (tuning.runnerClimbsOut && (tile === Tile.Hole || tile === Tile.Brick));
    if (climbs && isOpen(tiles[cell - ROW])) this.arrive(cell - ROW, 1);
    const hangs = isHandhold(tile);
    const stands = hangs || isFirm(below);
    if (!stands && below !== Tile.Hole) return;
    const cost = stands || this.radius === 0 ? 1 : HOLE_CROSSING_COST;
    for (let beside = cell - 1; beside <= cell + 1; beside += 2) {
      if (isOpen(tiles[beside])) this.arrive(beside, cost);
    }
    if (!hangs || tuning.digsFromLadders) this.digFrom(cell, cost);
  }

  private digFrom(cell: number, cost: number): void {
    const left = this.digUnder(cell - 1, cell, cost);
    const right = this.digUnder(cell + 1, cell, cost);
    if (!left || !right) this.failed[this.failedCount++] = cell;
  }

  /** Places found since a dig failed may make its trench possible. Returns whether that leads anywhere new. */
  private retryDigs(): boolean {
    const count = this.failedCount;
    this.failedCount = 0;
    this.trenches.reset(this.tiles, this.tuning);
    for (let index = 0; index < count; index++) this.digFrom(this.failed[index], 1);
    return this.waiting > 0;
  }

  /** Digs the brick under the cell beside him, and drops into it. False if it only lacks a trench. */
  private digUnder(beside: number, cell: number, cost: number): boolean {
    const { tiles } = this;
    const brick = beside + ROW;
    if (tiles[brick] !== Tile.Brick || isHandhold(tiles[beside])) return true;
    if (this.distance[brick] <= this.radius + cost + 1 + DIG_COST) return true;
    const digs = 1 + this.trenches.digsToOpen(Math.min(cell, beside), Math.max(cell, beside));
    if (digs > UNREACHED) return false;
    const unpaid = Math.max(1, digs - (tiles[cell] === Tile.Brick ? this.digsPaid[cell] : 0));
    if (this.arrive(brick, cost + 1 + unpaid * DIG_COST)) this.digsPaid[brick] = digs;
    return true;
  }
}
