/** Counts the digs that it takes to get deep into brick, where each layer must be opened wider than the one below. */
import { MAX_CELLS, MAX_SIZE, ROW, Tile, type Tuning } from "../../components/runner.ts";
import { isFirm, isHandhold, isOpen } from "../../systems/runner/terrain.ts";

export const UNREACHED = 0x3fff;

export class Trenches {
  /** Answers by width and first cell, with the survey that each belongs to. */
  private readonly known = new Int16Array(MAX_CELLS * MAX_SIZE.width);
  private readonly knownIn = new Int32Array(MAX_CELLS * MAX_SIZE.width);
  private survey = 0;
  private tiles: Uint8Array = new Uint8Array(MAX_CELLS);
  private digsFromLadders = false;
  private readonly distance: Int16Array;

  /** `distance` says where the runner can get to. */
  constructor(distance: Int16Array) {
    this.distance = distance;
  }

  reset(tiles: Uint8Array, tuning: Tuning): void {
    this.survey++;
    this.tiles = tiles;
    this.digsFromLadders = tuning.digsFromLadders;
  }

  /** The digs that leave a run of cells in one row all open at once; `UNREACHED` or more if none do. */
  digsToOpen(first: number, last: number): number {
    const { tiles } = this;
    while (first <= last && isOpen(tiles[first])) first++;
    if (first > last) return 0;
    while (isOpen(tiles[last])) last--;
    const key = (last - first) * MAX_CELLS + first;
    if (this.knownIn[key] !== this.survey) {
      this.known[key] = Math.min(this.digsToClear(first, last), UNREACHED);
      this.knownIn[key] = this.survey;
    }
    return this.known[key];
  }

  /** He backs along the row above as he digs, so he needs somewhere to stand at the end. */
  private digsToClear(first: number, last: number): number {
    const { tiles } = this;
    let bricks = 0;
    let hasIsland = false;
    for (let cell = first; cell <= last; cell++) {
      if (isOpen(tiles[cell])) hasIsland ||= this.mayDigFrom(cell - ROW);
      else if (tiles[cell] !== Tile.Brick || isHandhold(tiles[cell - ROW])) return UNREACHED;
      else bricks++;
    }
    const left = first - ROW;
    const right = last - ROW;
    if (hasIsland) return bricks + this.digsToOpen(left, right);
    const leftwards = this.mayDigFrom(left - 1) ? this.digsToOpen(left - 1, right) : UNREACHED;
    const rightwards = this.mayDigFrom(right + 1) ? this.digsToOpen(left, right + 1) : UNREACHED;
    return bricks + Math.min(leftwards, rightwards);
  }

  private mayDigFrom(cell: number): boolean {
    if (this.distance[cell] === UNREACHED) return false;
    if (isHandhold(this.tiles[cell])) return this.digsFromLadders;
    return isFirm(this.tiles[cell + ROW]) || this.tiles[cell + ROW] === Tile.Hole;
  }
}
