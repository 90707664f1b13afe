import { CaveAction, type CaveWorld, Tile } from "../../components/cave.ts";
import { advance } from "../../engine/game.ts";
import { caveGame } from "../../games/cave.ts";
import { blast } from "../../systems/cave/blast.ts";
import { caveIn } from "../../systems/cave/cave-in.ts";
import { collect } from "../../systems/cave/collect.ts";
import type { Puzzle } from "../best-first.ts";
import { blastsNeeded, isPlanned } from "./digging.ts";
import { Ground, isItem, NOWHERE } from "./ground.ts";
import { isLost, minerCell } from "./lost.ts";
import { Walks } from "./walks.ts";

/** How the miner plays. One who is quick and thorough tries everything that the game allows. */
export interface Manner {
  /** He may act while rocks fall. Otherwise he lets them land. */
  readonly isQuick: boolean;
  /**
   * Unless he is thorough, he takes what looks harmless before he thinks of anything else. A wary miner sees harm in
   * filling any pit. A bold one trusts his plan of the digging, and blasts nowhere else.
   */
  readonly care: "bold" | "wary" | "thorough";
}

/** A step is a trip to a cell, to take what is there or to blast. A negative one is a single action, inverted. */
const tripTo = (cell: number, isBlast = false): number => cell * 2 + Number(isBlast);
export const goalOf = (trip: number): number => trip >> 1;
export const endsInBlast = (trip: number): boolean => trip % 2 === 1;

/** Of equal steps the search takes up the last first, which here is to wait. */
const SINGLE_ACTIONS = caveGame.actions.map((_, action) => ~action).reverse();

/** A cave as the search sees it. Walking about a cave at rest changes nothing, so a whole walk is one step. */
export class CavePuzzle implements Puzzle {
  readonly world: CaveWorld;
  readonly walks: Walks;
  private readonly manner: Manner;
  private readonly isBold: boolean;
  private readonly cave: Ground;
  private readonly sketch: Ground;
  private readonly words: Int32Array;
  private readonly goldAtStart: number;
  private readonly sticksAtStart: number;

  /** Unless the miner is quick, the cave must be at rest. */
  constructor(world: CaveWorld, manner: Manner) {
    this.world = world;
    this.manner = manner;
    this.isBold = manner.care === "bold";
    this.walks = new Walks(world);
    this.cave = new Ground(world, world.components.Terrain.tile);
    this.sketch = new Ground(world);
    this.words = new Int32Array(3 + (this.cave.tiles.length >> 3));
    this.goldAtStart = world.components.Tally.goldLeft[0];
    this.sticksAtStart = this.countSticks();
  }

  /** Whether rocks are on the move, so that each tick counts. */
  get isHurried(): boolean {
    return !this.world.components.Rockfall.isOver[0];
  }

  steps(): readonly number[] {
    const { world, walks, manner } = this;
    const { tiles } = this.cave;
    const needed = this.planDigging();
    if (needed > this.countSticks() && isLost(world)) return [];
    if (this.isHurried) return SINGLE_ACTIONS;

    walks.survey();
    const items = walks.cells.filter((cell) => isItem(tiles[cell]));
    // These go by the plan, which the hunt for a harmless item will overwrite.
    const sites = walks.cells.filter((cell) => this.isWorthBlasting(cell));
    const harmless = manner.care === "thorough" ? undefined : this.findHarmless(items, needed);
    if (harmless !== undefined) return [tripTo(harmless)];

    const trips = [...items.map((cell) => tripTo(cell)), ...sites.map((cell) => tripTo(cell, true))].reverse();
    return manner.isQuick && this.cave.isLoaded(minerCell(world)) ? [...SINGLE_ACTIONS, ...trips] : trips;
  }

  /** A trip that cannot be made takes for ever. */
  play(step: number): number {
    const { world, walks, cave } = this;
    if (step < 0) {
      advance(caveGame, world, ~step);
      return 1;
    }
    const { Position, Rockfall } = world.components;
    const [start, goal] = [minerCell(world), goalOf(step)];
    walks.survey(goal);
    const moves = walks.moves[goal];
    if (moves < 0 || this.isHurried) return Number.POSITIVE_INFINITY;

    Position.x[world.miner] = goal % world.width;
    Position.y[world.miner] = Math.floor(goal / world.width);
    const isStraightDown = goal === start + moves * world.width;
    cave.settle(start, isStraightDown ? goal : NOWHERE);
    collect(world);
    if (!endsInBlast(step)) return moves;

    blast(world, CaveAction.Blast);
    if (this.manner.isQuick) {
      caveIn(world);
    } else {
      for (const column of [goal + world.width - 1, goal, goal + 1]) cave.settle(column, goal);
      Rockfall.isOver[0] = 1;
    }
    return moves + 1;
  }

  identity(): Int32Array {
    const { world, words } = this;
    const { Terrain, Rock, Rockfall, Satchel } = world.components;
    words.fill(0);
    words[0] = minerCell(world);
    words[1] = Satchel.dynamite[world.miner] * 2 + Rockfall.isOver[0];
    for (let cell = 0; cell < Terrain.tile.length; cell++) {
      words[2 + (cell >> 3)] |= (Terrain.tile[cell] + 4 * Rock.motion[cell]) << (4 * (cell & 7));
    }
    return words;
  }

  /** The sticks that it will all have taken: those gone, and those still needed. */
  estimate(): number {
    return this.sticksAtStart - this.countSticks() + this.planDigging();
  }

  stage(): number {
    return this.goldAtStart - this.world.components.Tally.goldLeft[0];
  }

  /** In hand, or lying anywhere. */
  private countSticks(): number {
    const { tiles } = this.cave;
    let sticks = this.world.components.Satchel.dynamite[this.world.miner];
    for (let cell = 0; cell < tiles.length; cell++) if (tiles[cell] === Tile.Dynamite) sticks++;
    return sticks;
  }

  private planDigging(): number {
    const { sketch } = this;
    const shaft = sketch.leave(this.cave.tiles, minerCell(this.world));
    const floor = shaft[shaft.length - 1];
    const needed = blastsNeeded(sketch, shaft, this.isBold);
    if (needed === 0 || sketch.isOpen(floor) || !sketch.isPit(floor)) return needed;
    // The rocks on his head would plug a pit, but he can carry them down and blast on through its floor.
    for (const cell of shaft) sketch.tiles[cell] = Tile.Empty;
    return blastsNeeded(sketch, shaft, this.isBold);
  }

  private isWorthBlasting(cell: number): boolean {
    const { world, sketch } = this;
    const { tiles, beside } = this.cave;
    if (world.components.Satchel.dynamite[world.miner] === 0 || isItem(tiles[cell])) return false;
    const sides = beside.map((cells) => cells[cell]);
    if (sides.some((side) => tiles[side] === Tile.Gold)) return false;
    if (this.isBold) return sides.some((side) => sketch.tiles[side] === Tile.Rock && isPlanned(side));
    return sides.some((side) => side !== NOWHERE && tiles[side] !== Tile.Empty);
  }

  /** The first item whose rocks neither close a way nor add to the digging, unless those on his head will close one. */
  private findHarmless(items: readonly number[], needed: number): number | undefined {
    const { sketch } = this;
    if (sketch.isParted(sketch.leave(this.cave.tiles, minerCell(this.world)))) return undefined;
    const left = sketch.tiles.slice();
    return items.find((cell) => {
      const shaft = sketch.leave(left, cell);
      if (!this.isBold && sketch.isPit(shaft[shaft.length - 1])) return false;
      return !sketch.isParted(shaft) && blastsNeeded(sketch, shaft, this.isBold) <= needed;
    });
  }
}
