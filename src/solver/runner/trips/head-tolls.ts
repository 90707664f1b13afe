import { MAX_CELLS, ROW, type RunnerWorld, Tile } from "../../../components/runner.ts";
import type { Dice } from "../../dice.ts";
import type { Atlas, Chart } from "../ways/atlas.ts";
import { guardCells, runnerCell } from "../ways/cells.ts";
import { NEVER } from "../ways/chase.ts";
import type { Prospects } from "../ways/lures.ts";

/** In tiles of walking: for a guard who can be led there now, after a burial, or by no known lure. */
const Toll = { Now: 5, AfterBurial: 25, Unknown: 60, Layer: 3, Failure: 4, Most: 250 } as const;

/** One plan in this many may count on a guard where no lure brings one, as several together may get there. */
const LONG_SHOT_ODDS = 6;

/** Prices the cells in which a plan may count on a guard to stand on. */
export class HeadTolls {
  private readonly failures = new Int32Array(MAX_CELLS);
  private readonly afterBurial = new Map<Chart, Prospects>();
  private readonly world: RunnerWorld;
  private readonly atlas: Atlas;
  private readonly dice: Dice;

  constructor(world: RunnerWorld, atlas: Atlas, dice: Dice) {
    this.world = world;
    this.atlas = atlas;
    this.dice = dice;
  }

  /** No guard could be brought to a cell. */
  noteFailure(post: number): void {
    this.failures[post]++;
  }

  /** For the position in the world; 0 for a cell that is ruled out. */
  list(): Uint8Array {
    const { world, atlas, dice } = this;
    const { goldLeft } = world.components.Tally;
    const chart = atlas.current;
    const { tiles, lures } = chart;
    const runner = runnerCell(world);
    const guards = guardCells(world);
    const now = lures.prospects(runner, guards);
    const later = this.afterBurial.get(chart) ?? lures.prospects(runner, atlas.returns);
    this.afterBurial.set(chart, later);
    const isLongShot = dice.below(LONG_SHOT_ODDS) === 0;
    return tiles.map((tile, cell) => {
      let top = cell;
      while (tiles[top] === Tile.Brick) top -= ROW;
      const isTrap = tile === Tile.Brick;
      if (!isTrap && !world.tuning.anyHeadHolds) return 0;
      const turnsBy = ({ reached, ridden }: Prospects): number => (isTrap ? reached[top] : ridden[cell]);
      let toll: number = Toll.Unknown;
      if (turnsBy(now) < NEVER) toll = Toll.Now + (turnsBy(now) >> 4);
      else if (turnsBy(later) < NEVER || guards.includes(cell)) toll = Toll.AfterBurial;
      // The hidden ladder brings guards to new places, and the trip for the last piece goes on past it.
      else if (atlas.shown.heads[top] === 0 || !(isLongShot || (goldLeft[0] === 1 && chart.heads[top] === 0))) return 0;
      toll += ((cell - top) / ROW) * Toll.Layer + this.failures[cell] * Toll.Failure;
      return Math.min(toll + dice.below(Toll.Failure), Toll.Most);
    });
  }
}
