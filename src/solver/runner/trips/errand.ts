import { NOWHERE, ROW, type RunnerWorld, Tile } from "../../../components/runner.ts";
import { Grade } from "../ways/access.ts";
import type { Atlas } from "../ways/atlas.ts";
import { cellsWhere, hasFooting, runnerCell } from "../ways/cells.ts";

/** The loss of anything for good. */
export const FATAL = 1000;

/** What the runner sets out to do: get any of some gold, and end where the rest is no harder to get than it was. */
export class Errand {
  /** The gold that he wants, and the cells of those pieces that no guard has. */
  readonly pieces: readonly number[];
  readonly wanted: readonly number[];
  readonly isWanted: Uint8Array;
  /** The grade of the easiest of them, or of the way out if there is no gold left. */
  readonly easiest: number;
  private readonly lying: readonly number[];
  private readonly grades: Uint8Array;
  private readonly exitGrade: number;
  private readonly losses: Int32Array;
  private readonly world: RunnerWorld;
  private readonly atlas: Atlas;

  /** It starts from the position that `world` is in. */
  constructor(world: RunnerWorld, atlas: Atlas, pieces: readonly number[]) {
    const { Gold, Tally } = world.components;
    const cellsOf = (gold: readonly number[]): number[] =>
      gold.map((piece) => Gold.cell[piece]).filter((cell) => cell !== NOWHERE);
    this.world = world;
    this.atlas = atlas;
    this.pieces = pieces;
    this.wanted = cellsOf(pieces);
    this.isWanted = new Uint8Array(world.startTiles.length);
    for (const cell of this.wanted) this.isWanted[cell] = 1;
    this.lying = cellsOf(world.gold);
    this.grades = atlas.hidden.access.from(runnerCell(world));
    this.exitGrade = atlas.exitFrom(runnerCell(world));
    this.losses = new Int32Array(world.startTiles.length).fill(-1);
    const easiestGold = Math.min(Grade.Impossible, ...this.wanted.map((cell) => this.grades[cell]));
    this.easiest = Tally.goldLeft[0] === 0 ? this.exitGrade : easiestGold;
  }

  isPlain(cell: number): boolean {
    return this.grades[cell] === Grade.Plain;
  }

  /** Whether he can stay in a cell, whatever becomes of the holes and guards. */
  isRestingPlace(cell: number): boolean {
    const tiles = this.world.startTiles;
    return tiles[cell] !== Tile.Brick && hasFooting(tiles, cell);
  }

  /** The resting places that he can easily get to, and lose nothing by. */
  havens(): number[] {
    return cellsWhere(
      this.world.startTiles,
      (cell) => this.isPlain(cell) && this.isRestingPlace(cell) && this.wholeLossAt(cell) === 0,
    );
  }

  /** By how many grades, in all, the way out and the gold still in `tiles` are harder from a cell than from the start. */
  lossAt(cell: number, tiles: Uint8Array): number {
    const { lying } = this;
    let loss = this.wholeLossAt(cell);
    for (let index = 0; index < lying.length && loss > 0; index++) {
      if (tiles[lying[index]] !== Tile.Gold) loss -= this.lossOf(lying[index], cell);
    }
    return loss;
  }

  /** The loss where he is now in the world, or undefined if he is not at rest. */
  lossNow(): number | undefined {
    const { tile } = this.world.components.Terrain;
    const cell = runnerCell(this.world);
    return this.isRestingPlace(cell) && tile[cell + ROW] !== Tile.Hole ? this.lossAt(cell, tile) : undefined;
  }

  private wholeLossAt(cell: number): number {
    if (this.losses[cell] < 0) {
      const exit = this.atlas.exitFrom(cell);
      let loss = exit === Grade.Impossible && exit > this.exitGrade ? FATAL : Math.max(0, exit - this.exitGrade);
      for (const gold of this.lying) loss += this.lossOf(gold, cell);
      this.losses[cell] = loss;
    }
    return this.losses[cell];
  }

  private lossOf(gold: number, cell: number): number {
    const { access, heads } = this.atlas.hidden;
    const grade = access.from(cell)[gold];
    if (grade <= this.grades[gold]) return 0;
    return grade === Grade.Impossible && heads[gold] === 0 ? FATAL : grade - this.grades[gold];
  }
}
