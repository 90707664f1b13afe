import { type CaveWorld, Tile } from "../../components/cave.ts";
import { Action, STEP_X, STEP_Y } from "../../engine/game.ts";
import { Ground, NOWHERE } from "./ground.ts";
import { minerCell } from "./lost.ts";

/** The shortest walks from where the miner is, in a cave at rest. A walk ends at the first thing that it picks up. */
export class Walks {
  /** The cells that he can get to, nearest first. */
  cells: number[] = [];
  /** The moves to each cell, or -1. */
  readonly moves: Int16Array;
  private readonly lastMove: Uint8Array;
  private readonly ground: Ground;
  private readonly world: CaveWorld;

  constructor(world: CaveWorld) {
    this.world = world;
    this.ground = new Ground(world);
    this.moves = new Int16Array(this.ground.tiles.length);
    this.lastMove = new Uint8Array(this.moves.length);
  }

  /** Looks no further than it must to find `goal`. */
  survey(goal = NOWHERE): void {
    const { world, ground, moves, lastMove } = this;
    const { tiles, beside } = ground;
    const start = minerCell(world);
    // Rocks on his head follow him down, and fill the shaft only when he has left it.
    const shaft = ground.leave(world.components.Terrain.tile, start);
    for (const cell of shaft) tiles[cell] = Tile.Empty;
    const cells = [start];
    moves.fill(-1);
    moves[start] = 0;
    for (const cell of cells) {
      if (cell === goal) break;
      if (tiles[cell] !== Tile.Empty) continue;
      for (let way: number = Action.Down; way >= Action.Left; way--) {
        const next = beside[way][cell];
        if (next === NOWHERE || moves[next] >= 0 || tiles[next] === Tile.Rock) continue;
        if (cell === start && way === Action.Up && world.components.Terrain.tile[next] === Tile.Rock) continue;
        moves[next] = moves[cell] + 1;
        lastMove[next] = way;
        cells.push(next);
      }
    }
    this.cells = cells;
  }

  actionsTo(goal: number): number[] {
    this.survey(goal);
    const actions: number[] = [];
    for (let cell = goal, way = 0; this.moves[cell] > 0; cell -= STEP_X[way] + STEP_Y[way] * this.world.width) {
      way = this.lastMove[cell];
      actions.push(way);
    }
    return actions.reverse();
  }
}
