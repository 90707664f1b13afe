/** Where a guard can be led, and how. */
import { ROW, type RunnerWorld, TILE, Tile } from "../../../components/runner.ts";
import { spillCell, towardsMiddle } from "../../../systems/runner/position.ts";
import { runnerCell } from "./cells.ts";
import { type Chase, NEVER } from "./chase.ts";

/** For each cell, the turns until a guard can be in it, and until the runner can be on his head there. */
export interface Prospects {
  readonly reached: Uint8Array;
  readonly ridden: Uint8Array;
}

const CACHE_BYTES = 12e6;
/** In turns: climbing out of a hole, once he may. */
const CLIMB = 3;
/** A guard this near to the middle of a tile gets there within about half a turn. */
const NEARLY_THERE = TILE / 6;
/** One who has come less than this from it needs another turn after the next. */
const JUST_OFF = 20;

/** The turns from any position until the runner and a guard are where they are wanted. */
export class Lure {
  private readonly world: RunnerWorld;
  private readonly chase: Chase;
  private readonly turns: Uint8Array;

  constructor(world: RunnerWorld, chase: Chase, turns: Uint8Array) {
    this.world = world;
    this.chase = chase;
    this.turns = turns;
  }

  /** For a guard as he is in the world, after a step of the runner's to a cell. */
  turnsFor(guard: number, to: number): number {
    const { world, chase } = this;
    const { Position, Motion, Guard } = world.components;
    const isInHole = world.startTiles[Position.cell[guard]] === Tile.Brick;
    let cell = isInHole ? Position.cell[guard] - ROW : Position.cell[guard];
    if (!chase.has(to, cell)) return NEVER;
    const delay = (isInHole ? CLIMB : 0) + (Guard.ticksLeft[guard] >> 4);
    if (delay > 0) return Math.min(NEVER, this.turns[chase.indexOf(to, cell, 0)] + delay);
    const offset = Math.abs(Position.offsetX[guard] + Position.offsetY[guard]);
    const isArriving = offset === 0 || Motion.heading[guard] === towardsMiddle(world, guard);
    const isMidway = offset < (isArriving ? NEARLY_THERE : JUST_OFF);
    if (isArriving && isMidway) cell = chase.nextCell(runnerCell(world), cell);
    else if (!isArriving && chase.has(to, spillCell(world, guard))) cell = spillCell(world, guard);
    return this.turns[chase.indexOf(to, cell, Number(isMidway))];
  }

  /** For a guard in the best of some cells, and the runner where he is now. */
  soonestFrom(cells: readonly number[]): number {
    const { chase } = this;
    const runner = runnerCell(this.world);
    const turns = cells
      .filter((cell) => chase.has(runner, cell))
      .map((cell) => this.turns[chase.indexOf(runner, cell, 0)]);
    return Math.min(NEVER, ...turns);
  }

  /** Whether it can be done with one of the guards as they are. */
  works(guards = this.world.guards): boolean {
    return this.soonest(guards, runnerCell(this.world)) < NEVER;
  }

  /** For whichever of some guards is best placed. */
  soonest(guards: readonly number[], to: number): number {
    let least = NEVER;
    for (let index = 0; index < guards.length; index++) least = Math.min(least, this.turnsFor(guards[index], to));
    return least;
  }
}

export class Lures {
  private readonly known = new Map<string, Lure>();
  private knownBytes = 0;
  private readonly world: RunnerWorld;
  private readonly chase: Chase;

  constructor(world: RunnerWorld, chase: Chase) {
    this.world = world;
    this.chase = chase;
  }

  /** To have the runner in one of some cells, and a guard in one of others: by default, anywhere. */
  to(runners: readonly number[], guards = this.chase.guardCells): Lure {
    return this.toPairs(String(guards), runners, () => guards);
  }

  /** The same, when the guard's cells depend on the runner's. `name` stands for how. */
  toPairs(name: string, runners: readonly number[], guardsFor: (runner: number) => readonly number[]): Lure {
    const key = `${name} ${runners}`;
    let lure = this.known.get(key);
    if (lure) return lure;
    const turns = this.chase.search("to", runners, guardsFor);
    lure = new Lure(this.world, this.chase, turns);
    this.knownBytes += turns.length;
    if (this.knownBytes > CACHE_BYTES) {
      this.known.clear();
      this.knownBytes = turns.length;
    }
    this.known.set(key, lure);
    return lure;
  }

  prospects(runner: number, guards: readonly number[]): Prospects {
    const { chase } = this;
    const turns = chase.search("from", [runner], () => guards);
    const reached = new Uint8Array(this.world.startTiles.length).fill(NEVER);
    const ridden = reached.slice();
    for (const guard of chase.guardCells) {
      for (const cell of chase.runnerCells) {
        reached[guard] = Math.min(reached[guard], turns[chase.indexOf(cell, guard, 0)]);
      }
      if (!chase.has(guard - ROW, guard)) continue;
      ridden[guard] = Math.min(
        turns[chase.indexOf(guard - ROW, guard, 0)],
        turns[chase.indexOf(guard - ROW, guard, 1)],
      );
    }
    return { reached, ridden };
  }
}
