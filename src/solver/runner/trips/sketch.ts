import { NOWHERE, type RunnerWorld, Tile } from "../../../components/runner.ts";
import { runnerCell, withLadder, withoutHoles } from "../ways/cells.ts";
import type { OpenHoles } from "./novelty.ts";

export const MAX_SKETCH_NODES = 1 << 19;

/** How a node was come to. */
export const Mark = {
  /** From a guard's head. */
  Helped: 1,
  Waited: 2,
  /** He is left at a standstill, so his next step is slower. */
  Still: 4,
  OnRim: 8,
  /** The wait ended before a hole closed. */
  Paused: 16,
} as const;

/** Where a plan has the runner after one of its moves. */
export interface Waypoint {
  readonly cell: number;
  /** In ticks from its start. */
  readonly time: number;
  /** The brick that the move dug, or `NOWHERE`. */
  readonly dug: number;
  readonly tookGold: boolean;
  readonly wasHelped: boolean;
  readonly waited: boolean;
}

/**
 * A tree of positions in a game without guards, played a tile at a time. A node holds only what its move changed, and
 * points to the latest of its ancestors that dug or took gold; node 0 is none.
 */
export class Sketch {
  size = 0;
  readonly cell = new Int16Array(MAX_SKETCH_NODES);
  readonly time = new Int16Array(MAX_SKETCH_NODES);
  readonly marks = new Uint8Array(MAX_SKETCH_NODES);
  readonly dug = new Int16Array(MAX_SKETCH_NODES);
  /** The terrain and holes of the node that is laid out. */
  tiles: Uint8Array = new Uint8Array(0);
  readonly holes: OpenHoles = { count: 0, cells: new Int16Array(64), closesAt: new Int16Array(64) };
  private readonly parent = new Int32Array(MAX_SKETCH_NODES);
  private readonly lastDig = new Int32Array(MAX_SKETCH_NODES);
  private readonly lastTake = new Int32Array(MAX_SKETCH_NODES);
  private hidden: Uint8Array = new Uint8Array(0);
  private shown: Uint8Array = new Uint8Array(0);
  private root = 0;
  private holeTicks = 0;

  /** Starts again from the position in a world, and returns its node. Open holes become digs before it. */
  plant(world: RunnerWorld): number {
    const { Terrain, Hole } = world.components;
    this.holeTicks = world.tuning.holeTicks;
    this.hidden = withoutHoles(Terrain.tile);
    this.shown = withLadder(this.hidden);
    this.tiles = this.hidden;
    this.size = 1;
    const open = world.holes.filter((hole) => Hole.cell[hole] !== NOWHERE);
    for (const hole of open.sort((a, b) => Hole.ticksLeft[a] - Hole.ticksLeft[b])) {
      this.add(this.size - 1, NOWHERE, Hole.ticksLeft[hole] - this.holeTicks, 0, Hole.cell[hole]);
    }
    this.root = this.add(this.size - 1, runnerCell(world), 0, Mark.Still, NOWHERE);
    return this.root;
  }

  /** The parent must be laid out. */
  add(parent: number, cell: number, time: number, marks: number, dug: number): number {
    const node = this.size++;
    this.parent[node] = parent;
    this.cell[node] = cell;
    this.time[node] = time;
    this.marks[node] = marks;
    this.dug[node] = dug;
    this.lastDig[node] = dug === NOWHERE ? this.lastDig[parent] : node;
    this.lastTake[node] = this.tiles[cell] === Tile.Gold ? node : this.lastTake[parent];
    return node;
  }

  /** Makes `tiles` and `holes` those of a node, until it is put away. */
  layOut(node: number, isLadderShown: boolean): void {
    const { holes, time, lastDig, holeTicks } = this;
    this.tiles = isLadderShown ? this.shown : this.hidden;
    holes.count = 0;
    for (let dig = lastDig[node]; dig !== 0 && time[dig] + holeTicks > time[node]; dig = lastDig[this.parent[dig]]) {
      holes.cells[holes.count] = this.dug[dig];
      holes.closesAt[holes.count++] = time[dig] + holeTicks;
    }
    this.stamp(node, Tile.Hole, Tile.Empty);
  }

  putAway(node: number): void {
    this.stamp(node, Tile.Brick, Tile.Gold);
  }

  /** From the root to a node. */
  waypointsTo(end: number): Waypoint[] {
    const waypoints: Waypoint[] = [];
    for (let node = end; node >= this.root; node = this.parent[node]) {
      waypoints.push({
        cell: this.cell[node],
        time: this.time[node],
        dug: this.dug[node],
        tookGold: this.lastTake[node] === node,
        wasHelped: (this.marks[node] & Mark.Helped) !== 0,
        waited: (this.marks[node] & Mark.Waited) !== 0,
      });
    }
    return waypoints.reverse();
  }

  private stamp(node: number, inHoles: number, forGold: number): void {
    const { tiles, holes, lastTake } = this;
    for (let index = 0; index < holes.count; index++) tiles[holes.cells[index]] = inHoles;
    for (let take = lastTake[node]; take !== 0; take = lastTake[this.parent[take]]) tiles[this.cell[take]] = forGold;
  }
}
