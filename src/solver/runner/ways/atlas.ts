import { MAX_CELLS, type RunnerWorld } from "../../../components/runner.ts";
import { isOpen } from "../../../systems/runner/terrain.ts";
import type { Budget } from "../../budget.ts";
import { Access } from "./access.ts";
import { cellsWhere, guardCells, topRow, withLadder } from "./cells.ts";
import { Chase } from "./chase.ts";
import { guardRange } from "./flood.ts";
import { Lures } from "./lures.ts";

/** A guard is in a pit when less than this part of the guards' range is left to him. */
const PIT_SHARE = 1 / 4;

/** The terrain, with or without the hidden ladder, and what follows from it. */
export class Chart {
  readonly tiles: Uint8Array;
  /** Marks the cells that guards can get to, from where they are or after burial. */
  readonly heads: Uint8Array;
  readonly access: Access;
  private knownLures: Lures | undefined;
  private knownPits: Uint8Array | undefined;
  private readonly world: RunnerWorld;
  private readonly budget: Budget;

  constructor(world: RunnerWorld, tiles: Uint8Array, origins: readonly number[], budget: Budget) {
    this.world = world;
    this.budget = budget;
    this.tiles = tiles;
    this.heads = guardRange(tiles, origins);
    this.access = new Access(tiles, this.heads, world.tuning);
  }

  /** Only for a level with guards. */
  get lures(): Lures {
    this.knownLures ??= new Lures(this.world, new Chase(this.world, this.tiles, this.heads, this.budget));
    return this.knownLures;
  }

  /** Marks the cells from which a guard cannot get back into play. */
  get isPit(): Uint8Array {
    if (!this.knownPits) {
      const range = cellsWhere(this.tiles, (cell) => this.heads[cell] === 1).length;
      this.knownPits = this.heads.map(
        (isReached, cell) => isReached && Number(this.walkFrom(cell).length < range * PIT_SHARE),
      );
    }
    return this.knownPits;
  }

  /** The cells that a guard can get to from one. */
  walkFrom(start: number): number[] {
    const range = guardRange(this.tiles, [start]);
    return cellsWhere(this.tiles, (cell) => range[cell] === 1);
  }
}

/** What is known of a level, whatever happens in it. */
export class Atlas {
  /** Before and after the hidden ladder shows. */
  readonly hidden: Chart;
  readonly shown: Chart;
  /** Where a buried guard may come back. */
  readonly returns: readonly number[];
  private readonly world: RunnerWorld;
  private readonly top: readonly number[];
  private readonly exitGrades = new Int8Array(MAX_CELLS).fill(-1);

  constructor(world: RunnerWorld, budget: Budget) {
    const tiles = world.startTiles;
    this.world = world;
    this.top = topRow(world);
    this.returns = world.guards.length === 0 ? [] : this.top.filter((cell) => isOpen(tiles[cell]));
    const origins = [...guardCells(world), ...this.returns];
    this.hidden = new Chart(world, tiles, origins, budget);
    const reached = cellsWhere(tiles, (cell) => this.hidden.heads[cell] === 1);
    this.shown = new Chart(world, withLadder(tiles), reached, budget);
  }

  get current(): Chart {
    return this.world.components.Tally.goldLeft[0] === 0 ? this.shown : this.hidden;
  }

  /** The grade of the way out, once all the gold is taken. */
  exitFrom(start: number): number {
    if (this.exitGrades[start] < 0) {
      const grades = this.shown.access.from(start);
      this.exitGrades[start] = Math.min(...this.top.map((cell) => grades[cell]));
    }
    return this.exitGrades[start];
  }
}
