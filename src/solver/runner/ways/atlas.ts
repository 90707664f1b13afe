import { MAX_CELLS, type RunnerWorld, Tile } from "../../../components/runner.ts";
import { isOpen } from "../../../systems/runner/terrain.ts";
import type { Budget } from "../../budget.ts";
import { Access, Grade } from "./access.ts";
import { cellsWhere, guardCells, runnerCell, topRow, withLadder } from "./cells.ts";
import { Chase } from "./chase.ts";
import { DeadEnds } from "./dead-ends.ts";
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
  private knownPits: number[] | undefined;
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

  /** The cells from which a guard cannot get back into play. */
  get pits(): readonly number[] {
    if (!this.knownPits) {
      const cells = cellsWhere(this.tiles, (cell) => this.heads[cell] === 1);
      this.knownPits = cells.filter((cell) => this.walkFrom(cell).length < cells.length * PIT_SHARE);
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
  readonly deadEnds: DeadEnds;
  private readonly world: RunnerWorld;
  private readonly top: readonly number[];
  private readonly exitGrades = new Int8Array(MAX_CELLS).fill(-1);

  constructor(world: RunnerWorld, budget: Budget) {
    const tiles = world.startTiles;
    this.world = world;
    this.deadEnds = new DeadEnds(tiles);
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

  countFreeGuards(): number {
    const { cell } = this.world.components.Position;
    return this.world.guards.filter((guard) => !this.hidden.pits.includes(cell[guard])).length;
  }

  /** The pieces that guards have taken into pits, from which the runner could not easily bring them. */
  countSpoiledGold(): number {
    const { gold, guards, components, startTiles } = this.world;
    const { Gold, Carrier, Position } = components;
    const dropped = gold.map((piece) => Gold.cell[piece]).filter((cell) => startTiles[cell] !== Tile.Gold);
    const carried = guards.filter((guard) => Carrier.gold[guard] !== 0).map((guard) => Position.cell[guard]);
    const grades = this.hidden.access.from(runnerCell(this.world));
    const isSpoiled = (cell: number): boolean =>
      this.hidden.pits.includes(cell) && Math.max(grades[cell], this.exitFrom(cell)) > Grade.Plain;
    return [...dropped, ...carried].filter(isSpoiled).length;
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
