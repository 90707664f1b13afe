import { CaveAction, type CaveWorld, Tile } from "../../components/cave.ts";
import { advance } from "../../engine/game.ts";
import { caveGame } from "../../games/cave.ts";
import { blast } from "../../systems/cave/blast.ts";
import { caveIn } from "../../systems/cave/cave-in.ts";
import { collect } from "../../systems/cave/collect.ts";
import type { Puzzle } from "../best-first.ts";
import { blastsNeeded } from "./digging.ts";
import { Ground, isItem } from "./ground.ts";
import { isLost, minerCell } from "./lost.ts";
import { Walks } from "./walks.ts";

export interface Manner {
  /** He acts while rocks fall. Otherwise he lets them land after every move. */
  readonly isQuick: boolean;
  /** If an item looks harmless to take, he tries nothing else. */
  readonly isBold: boolean;
}

/** A step is a trip to a cell, to take what is there or to blast. A negative one is a single action, inverted. */
export const tripTo = (cell: number, isBlast: boolean): number => cell * 2 + Number(isBlast);
export const goalOf = (trip: number): number => trip >> 1;
export const endsInBlast = (trip: number): boolean => trip % 2 === 1;

const SINGLE_ACTIONS = caveGame.actions.map((_, action) => ~action);

/** A cave as the search sees it. */
export class CavePuzzle implements Puzzle {
  readonly world: CaveWorld;
  readonly walks: Walks;
  private readonly manner: Manner;
  private readonly cave: Ground;
  private readonly sketch: Ground;
  private readonly words: Int32Array;
  private readonly goldAtStart: number;
  private readonly sticksAtStart: number;

  constructor(world: CaveWorld, manner: Manner) {
    this.world = world;
    this.manner = manner;
    this.walks = new Walks(world);
    this.cave = new Ground(world, world.components.Terrain.tile);
    this.sketch = new Ground(world);
    this.words = new Int32Array(2 + (this.cave.tiles.length >> 3) + 1);
    this.goldAtStart = world.components.Tally.goldLeft[0];
    this.sticksAtStart = this.countSticks();
  }

  steps(): readonly number[] {
    const { world, walks, manner } = this;
    const { tiles, beside } = this.cave;
    const here = minerCell(world);
    const { Rockfall, Satchel } = world.components;
    const isLoaded = tiles[here - world.width] === Tile.Rock;
    if (manner.isQuick && (!Rockfall.isOver[0] || isLoaded)) return SINGLE_ACTIONS;

    walks.survey();
    const items = walks.cells.filter((cell) => isItem(tiles[cell]));
    const harmless = manner.isBold ? this.findHarmless(items) : undefined;
    if (harmless !== undefined) return [tripTo(harmless, false)];
    const trips = items.map((cell) => tripTo(cell, false));
    for (const cell of Satchel.dynamite[world.miner] > 0 ? walks.cells : []) {
      if (isItem(tiles[cell])) continue;
      const sides = beside.map((cells) => tiles[cells[cell]]);
      if (!sides.includes(Tile.Gold) && (sides.includes(Tile.Rock) || sides.includes(Tile.Dynamite)))
        trips.push(tripTo(cell, true));
    }
    // Of equals, the search takes up the last first.
    return trips.reverse();
  }

  play(step: number): number {
    const { world, walks, cave } = this;
    if (step < 0) {
      advance(caveGame, world, ~step);
      return 1;
    }
    const { Position, Rockfall } = world.components;
    const goal = goalOf(step);
    const start = minerCell(world);
    walks.survey(goal);
    if (walks.moves[goal] < 0) return Number.POSITIVE_INFINITY;
    Position.x[world.miner] = goal % world.width;
    Position.y[world.miner] = Math.floor(goal / world.width);
    cave.settle(start, walks.moves[goal] * world.width === goal - start ? goal : undefined);
    world.events.count = 0;
    collect(world);
    if (endsInBlast(step)) blast(world, CaveAction.Blast);
    if (this.manner.isQuick) {
      Rockfall.isOver[0] = 0;
      caveIn(world);
    } else if (endsInBlast(step)) {
      for (const cell of [goal + world.width - 1, goal, goal + 1]) cave.settle(cell, goal);
    }
    return walks.moves[goal] + Number(endsInBlast(step));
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

  /** The blasts that it will all have taken, made and to come. */
  estimate(): number {
    const needed = this.blastsAfter(minerCell(this.world));
    const sticks = this.countSticks();
    if (needed > sticks && isLost(this.world)) return Number.POSITIVE_INFINITY;
    return needed + this.sticksAtStart - sticks;
  }

  stage(): number {
    return this.goldAtStart - this.world.components.Tally.goldLeft[0];
  }

  private countSticks(): number {
    const { tiles } = this.cave;
    let sticks = this.world.components.Satchel.dynamite[this.world.miner];
    for (let cell = 0; cell < tiles.length; cell++) if (tiles[cell] === Tile.Dynamite) sticks++;
    return sticks;
  }

  private blastsAfter(cell: number): number {
    return blastsNeeded(this.sketch, this.sketch.leave(this.cave.tiles, cell), this.manner.isQuick);
  }

  /** The first item whose rocks neither close a way nor add to the digging. */
  private findHarmless(items: readonly number[]): number | undefined {
    const { sketch, cave, world } = this;
    const here = minerCell(world);
    if (sketch.isParted(sketch.leave(cave.tiles, here))) return undefined;
    const needed = this.blastsAfter(here);
    const left = sketch.tiles.slice();
    return items.find((cell) => {
      const shaft = sketch.leave(left, cell);
      return !sketch.isParted(shaft) && blastsNeeded(sketch, shaft, this.manner.isQuick) <= needed;
    });
  }
}
