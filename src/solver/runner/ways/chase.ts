/**
 * A board game of the runner and one guard, in whole tiles. The runner moves on every turn, and the guard on every
 * second. It is small enough to be searched whole, in either direction.
 */
import { CELL_BITS, CELL_STEP, ROW, type RunnerWorld, Tile } from "../../../components/runner.ts";
import { Action } from "../../../engine/game.ts";
import { isOpen, isSolid } from "../../../systems/runner/terrain.ts";
import type { Budget } from "../../budget.ts";
import { cellsWhere, hasFooting, isDiggable } from "./cells.ts";
import { listGuardChoices } from "./guard-choices.ts";

/** In a table of turns, for a position that was not come to. */
export const NEVER = 255;

/** In turns. The dear ones are for what the board cannot tell is possible. */
const Toll = { Dig: 3, DeepDig: 10, Tunnel: 28, PassGuard: 20 } as const;
/** Added to the cost of a move that needs a guard underfoot. It is above any other cost. */
const NEEDS_HEAD = 64;

const STEPS = Int8Array.from(CELL_STEP);
const WAYS = STEPS.length;
const CELL_MASK = (1 << CELL_BITS) - 1;
const POSITIONS_PER_STATE = 150;

/** The turns that a move takes, or 0 if there is no such move. */
function costOf(tiles: Uint8Array, cell: number, action: number): number {
  const to = cell + STEPS[action];
  if (action === Action.Down) {
    if (isDiggable(tiles, to)) return 1 + (tiles[cell] === Tile.Brick ? Toll.DeepDig : Toll.Dig);
    return Number(!isSolid(tiles[to]));
  }
  if (action === Action.Up && tiles[cell] !== Tile.Ladder) return 0;
  const isClear = action === Action.Wait || isOpen(tiles[to]);
  if (!isClear && !isDiggable(tiles, to)) return 0;
  return 1 + (isClear ? 0 : Toll.Tunnel) + (hasFooting(tiles, cell) ? 0 : NEEDS_HEAD);
}

function placesIn(cells: readonly number[], tiles: Uint8Array): Int16Array {
  const places = new Int16Array(tiles.length).fill(-1);
  for (const [place, cell] of cells.entries()) places[cell] = place;
  return places;
}

/** A position is the runner's cell, the guard's, and 1 if the guard is still on his way into it. */
export class Chase {
  readonly runnerCells: readonly number[];
  readonly guardCells: readonly number[];
  private readonly runnerPlaces: Int16Array;
  private readonly guardPlaces: Int16Array;
  private readonly choices: Uint8Array;
  /** For each position, a bit for each way by which the guard may have come into his cell. */
  private readonly arrivals: Uint8Array;
  private readonly costs: Uint8Array;
  /** The positions that wait to be left, for each of the next turns in rotation. */
  private readonly waiting: number[][] = Array.from({ length: NEEDS_HEAD }, () => []);
  private turns = new Uint8Array(0);
  private readonly tiles: Uint8Array;
  private readonly anyHeadHolds: boolean;
  private readonly budget: Budget;

  /** `heads` marks the cells that guards can get to. */
  constructor(world: RunnerWorld, tiles: Uint8Array, heads: Uint8Array, budget: Budget) {
    this.tiles = tiles;
    this.anyHeadHolds = world.tuning.anyHeadHolds;
    this.budget = budget;
    this.runnerCells = cellsWhere(tiles, () => true);
    this.guardCells = cellsWhere(tiles, (cell) => heads[cell] === 1);
    this.runnerPlaces = placesIn(this.runnerCells, tiles);
    this.guardPlaces = placesIn(this.guardCells, tiles);
    this.choices = listGuardChoices(world, tiles, this.runnerCells, this.guardCells, budget);
    this.arrivals = new Uint8Array(this.choices.length);
    this.costs = new Uint8Array(tiles.length * WAYS);
    for (const cell of this.runnerCells) {
      for (const guard of this.guardCells) {
        const way = this.choices[this.pairOf(cell, guard)];
        if (this.has(cell, guard + STEPS[way])) this.arrivals[this.pairOf(cell, guard + STEPS[way])] |= 1 << way;
      }
      for (let action = 0; action < WAYS; action++) this.costs[cell * WAYS + action] = costOf(tiles, cell, action);
    }
  }

  has(runner: number, guard: number): boolean {
    return this.runnerPlaces[runner] >= 0 && this.guardPlaces[guard] >= 0;
  }

  /** A position's place in a table of turns. */
  indexOf(runner: number, guard: number, isMidway: number): number {
    return this.pairOf(runner, guard) * 2 + isMidway;
  }

  /** The cell that a guard sets off for. */
  nextCell(runner: number, guard: number): number {
    return guard + STEPS[this.choices[this.pairOf(runner, guard)]];
  }

  /** The turns to each position from any of some, or from each to any of them. */
  search(
    direction: "from" | "to",
    runners: readonly number[],
    guardsFor: (runner: number) => readonly number[],
  ): Uint8Array {
    const turns = new Uint8Array(this.choices.length * 2).fill(NEVER);
    const isForward = direction === "from";
    this.turns = turns;
    for (const runner of runners) {
      for (const guard of guardsFor(runner)) {
        if (runner === guard || !this.has(runner, guard)) continue;
        this.arrive(runner, guard, 0, 0);
        if (!isForward) this.arrive(runner, guard, 1, 0);
      }
    }
    for (let turn = 0; turn < NEVER; turn++) {
      const positions = this.waiting[turn % NEEDS_HEAD];
      if (positions.length === 0) continue;
      if (!this.budget.isSpent) this.leaveAll(positions, turn, isForward);
      this.budget.charge(positions.length / POSITIONS_PER_STATE);
      positions.length = 0;
    }
    return turns;
  }

  private pairOf(runner: number, guard: number): number {
    return this.runnerPlaces[runner] * this.guardCells.length + this.guardPlaces[guard];
  }

  private arrive(runner: number, guard: number, isMidway: number, turn: number): void {
    const index = this.indexOf(runner, guard, isMidway);
    if (turn >= this.turns[index]) return;
    this.turns[index] = turn;
    this.waiting[turn % NEEDS_HEAD].push((((runner << CELL_BITS) + guard) << 1) + isMidway);
  }

  private leaveAll(positions: readonly number[], turn: number, isForward: boolean): void {
    for (let index = 0; index < positions.length; index++) {
      const runner = positions[index] >> (CELL_BITS + 1);
      const guard = (positions[index] >> 1) & CELL_MASK;
      const isMidway = positions[index] & 1;
      if (this.turns[this.indexOf(runner, guard, isMidway)] !== turn) continue;
      if (isForward) this.goForward(runner, guard, isMidway, turn);
      else this.goBack(runner, guard, isMidway, turn);
    }
  }

  private goForward(runner: number, guard: number, isMidway: number, turn: number): void {
    const next = isMidway === 1 ? guard : this.nextCell(runner, guard);
    for (let action = 0; action < WAYS; action++) {
      const cost = this.turnCost(runner, action, guard, next, isMidway);
      if (cost > 0) this.arrive(runner + STEPS[action], next, 1 - isMidway, turn + cost);
    }
  }

  private goBack(runner: number, guard: number, isMidway: number, turn: number): void {
    for (let action = 0; action < WAYS; action++) {
      const from = runner - STEPS[action];
      if (this.costs[from * WAYS + action] === 0) continue;
      for (let ways = isMidway === 1 ? this.arrivals[this.pairOf(from, guard)] : 1; ways !== 0; ways &= ways - 1) {
        const before = guard - STEPS[31 - Math.clz32(ways & -ways)];
        const cost = this.turnCost(from, action, before, guard, 1 - isMidway);
        if (cost > 0) this.arrive(from, before, 1 - isMidway, turn + cost);
      }
    }
  }

  /** Of a turn in which the runner acts, and the guard goes from one cell towards the next. 0 if there is none. */
  private turnCost(runner: number, action: number, guard: number, next: number, isMidway: number): number {
    let cost = this.costs[runner * WAYS + action];
    if (cost > NEEDS_HEAD) {
      const off = guard - runner - ROW;
      const isUnderfoot = off === 0 || (isMidway === 1 && (off === 1 || off === -1 || off === ROW));
      if (!isUnderfoot || !this.anyHeadHolds) return 0;
      cost -= NEEDS_HEAD;
    }
    const to = runner + STEPS[action];
    if (cost === 0 || (to !== next && to !== guard)) return cost;
    // On brick he can trap the guard, and walk over him.
    return action <= Action.Right && this.tiles[to + ROW] === Tile.Brick ? cost + Toll.PassGuard : 0;
  }
}
