import { columnOf, ROW, type RunnerWorld, Stance, Tile } from "../../../components/runner.ts";
import { Action } from "../../../engine/game.ts";
import { isOpen } from "../../../systems/runner/terrain.ts";
import { isDoomed } from "../couriers.ts";
import { isDig } from "../steps.ts";
import type { Errand } from "../trips/errand.ts";
import type { Chart } from "../ways/atlas.ts";
import { isDiggable, runnerCell, ticksLeftIn } from "../ways/cells.ts";
import { NEVER } from "../ways/chase.ts";
import type { Lure } from "../ways/lures.ts";
import { ASTRAY, COMPLETE, type Guide } from "./guide.ts";

const Stage = { Buried: 1, InHole: 2, Free: 3 } as const;

/** In tiles. A guard who falls into a new hole is out before it closes, so it takes a second beside it to bury him. */
const Cost = { SecondHole: 8, NoSecondHole: 20, NoHole: 4, EarlyDig: 8, Lure: 100 } as const;

/** Buries a guard, and waits for him to come back at the top. */
export class Burying implements Guide {
  readonly stages = Stage.Free;
  private stage: number = Stage.Free;
  private delay = 0;
  private readonly lure: Lure;
  private readonly world: RunnerWorld;
  private readonly errand: Errand;

  constructor(world: RunnerWorld, { tiles, lures }: Chart, errand: Errand) {
    this.world = world;
    this.errand = errand;
    const isPlot = (cell: number): boolean => isOpen(tiles[cell]) && isDiggable(tiles, cell + ROW);
    this.lure = lures.toPairs("two bricks apart", errand.havens(), (cell) =>
      [-1, 1].filter((side) => isPlot(cell + side) && isPlot(cell + 2 * side)).map((side) => cell + 3 * side),
    );
  }

  /** Whether a guard can be led to two bricks that the runner can dig. */
  isHopeful(): boolean {
    return this.lure.works();
  }

  advance(stage: number): number {
    const { Motion, Guard } = this.world.components;
    this.stage = Stage.Free;
    if (this.errand.lossNow()) return ASTRAY;
    let toReturn = 0;
    let toBurial = NEVER;
    for (const guard of this.world.guards) {
      if (Motion.stance[guard] === Stance.Buried) toReturn = 1 + (Guard.ticksLeft[guard] >> 3);
      else toBurial = Math.min(toBurial, this.timeToBury(guard));
    }
    if (toReturn > 0 || stage === Stage.Buried) this.stage = Stage.Buried;
    else if (toBurial < NEVER) this.stage = Stage.InHole;
    this.delay = this.stage === Stage.Buried ? toReturn : toBurial;
    return this.stage;
  }

  estimate(action: number, destination: number): number {
    const { world } = this;
    if (this.stage !== Stage.Free) return this.delay + Number(action !== Action.Wait);
    const turns = Math.min(this.lure.soonest(world.guards, destination), Cost.Lure);
    if (isDig(action)) return turns < Cost.EarlyDig ? turns : turns + Cost.EarlyDig;
    const { tile } = world.components.Terrain;
    const below = runnerCell(world) + ROW;
    return tile[below - 1] === Tile.Hole || tile[below + 1] === Tile.Hole ? turns : turns + Cost.NoHole;
  }

  gain(): number {
    return this.stage === Stage.Buried && this.delay === 0 && this.errand.lossNow() === 0 ? COMPLETE : 0;
  }

  private timeToBury(guard: number): number {
    const { world } = this;
    const { Position, Terrain } = world.components;
    const cell = Position.cell[guard];
    const hole = Terrain.tile[cell] === Tile.Hole ? cell : cell + ROW;
    if (Terrain.tile[hole] !== Tile.Hole) return NEVER;
    const ticksLeft = ticksLeftIn(world, hole);
    if (hole === cell && isDoomed(world, guard, ticksLeft)) return ticksLeft >> 4;
    const next = hole + Math.sign(columnOf(runnerCell(world)) - columnOf(hole));
    return (ticksLeft >> 4) + (Terrain.tile[next] === Tile.Hole ? Cost.SecondHole : Cost.NoSecondHole);
  }
}
