/** Plans the digs, waits and heads of one trip for gold. It searches a sketch, which is far quicker than the game. */
import { MAX_CELLS, NOWHERE, ROW, type RunnerWorld, rowOf, Tile } from "../../../components/runner.ts";
import { isAir, isFirm, isHandhold, isOpen, isSolid } from "../../../systems/runner/terrain.ts";
import type { Budget } from "../../budget.ts";
import { doublings } from "../../frontier.ts";
import { mix } from "../../hash-table.ts";
import { Queues } from "../../queues.ts";
import { hasFooting } from "../ways/cells.ts";
import { type Bearings, DigCost } from "./bearings.ts";
import { type Errand, FATAL } from "./errand.ts";
import { Novelty, NoveltyTable, type OpenHoles } from "./novelty.ts";
import { MAX_SKETCH_NODES, Mark, Sketch, type Waypoint } from "./sketch.ts";

export interface Brief {
  readonly errand: Errand;
  readonly bearings: Bearings;
  /** For each cell, what it costs to count on a guard being there, or 0 if none can be. Without it he goes alone. */
  readonly headTolls: Uint8Array | undefined;
  /** The most positions to try. */
  readonly limit: number;
}

export interface Trip {
  readonly waypoints: readonly Waypoint[];
  readonly loss: number;
}

/** How far on a position is. The pieces that he has taken are counted from `Piece` up. */
const Phase = { HasWanted: 1, WasHelped: 2, HasPaused: 4, Piece: 8 } as const;

/** For each kind of novelty, the turns that it waits between tries. */
const INTERVALS = [3, 8, 16, 24, 48] as const;

/** In tiles of walking. */
const Cost = { Wait: 6, Pause: 12, NewTrench: 2, Boredom: 2, HeadStart: 40, Farthest: 200 } as const;

/** A pause ends with this long left of the oldest hole, so that the next one outlasts it by most of its life. */
const PAUSE_UNTIL = 150;
/** Times are kept in 16 bits. */
const LAST_TICK = 30_000;
const NODES_PER_STATE = 32;
/** What it costs to get ready for a plan, bearings and all. */
const SETUP_STATES = 30;
const NODES_PER_CHARGE = 512;

/** The large arrays. One serves every planner, as only one plans at a time. */
class Memory {
  readonly sketch = new Sketch();
  readonly novelties = new NoveltyTable();
  readonly queues = new Queues(MAX_SKETCH_NODES);
  readonly cost = new Int16Array(MAX_SKETCH_NODES);
  readonly phase = new Int16Array(MAX_SKETCH_NODES);
  readonly visits = new Int32Array(MAX_CELLS * INTERVALS.length * 2);
}

let shared: Memory | undefined;

export class Planner {
  /** The positions that were tried. */
  size = 0;
  private best = { node: 0, loss: FATAL };
  private readonly goldLeft: number;
  private readonly holesAfterDig: OpenHoles = { count: 0, cells: new Int16Array(64), closesAt: new Int16Array(64) };
  private readonly memory: Memory;
  private readonly world: RunnerWorld;
  private readonly brief: Brief;

  /** It plans from the position that `world` is in. */
  constructor(world: RunnerWorld, brief: Brief) {
    shared ??= new Memory();
    this.memory = shared;
    this.world = world;
    this.brief = brief;
    this.goldLeft = world.components.Tally.goldLeft[0];
  }

  /** The first trip that loses nothing or, failing that, the one that loses least. */
  plan(budget: Budget): Trip | undefined {
    const { sketch, novelties, queues, cost, phase, visits } = this.memory;
    const limit = Math.min(this.brief.limit, MAX_SKETCH_NODES - 16);
    novelties.reset(limit);
    queues.clear();
    visits.fill(0);
    const root = sketch.plant(this.world);
    cost[root] = 0;
    phase[root] = this.goldLeft === 0 ? Phase.HasWanted : 0;
    queues.push(Novelty.Place, 0, root);
    budget.charge(SETUP_STATES);
    const due = new Int32Array(INTERVALS.length);
    for (let charged = 0; sketch.size < limit && this.best.loss > 0 && !budget.isSpent; ) {
      const queue = this.nextQueue(due);
      if (queue === Novelty.None) break;
      this.visit(queues.pop(queue));
      if (sketch.size < charged + NODES_PER_CHARGE) continue;
      charged += NODES_PER_CHARGE;
      budget.charge(NODES_PER_CHARGE / NODES_PER_STATE);
    }
    this.size = sketch.size;
    const { node, loss } = this.best;
    return node === 0 ? undefined : { waypoints: sketch.waypointsTo(node), loss };
  }

  /** An empty queue keeps up with the rest, or it would have all the turns when it filled. */
  private nextQueue(due: Int32Array): number {
    const { sizes } = this.memory.queues;
    let next: number = Novelty.None;
    for (let queue = 0; queue < due.length; queue++) {
      if (sizes[queue] > 0 && (next === Novelty.None || due[queue] < due[next])) next = queue;
    }
    if (next === Novelty.None) return next;
    due[next] += INTERVALS[next];
    for (let queue = 0; queue < due.length; queue++)
      if (sizes[queue] === 0) due[queue] = Math.max(due[queue], due[next]);
    return next;
  }

  private hasAll(phase: number): boolean {
    return phase >= this.goldLeft * Phase.Piece;
  }

  private visit(node: number): void {
    const { sketch, phase } = this.memory;
    sketch.layOut(node, this.hasAll(phase[node]));
    const loss = (phase[node] & Phase.HasWanted) === 0 ? FATAL : this.lossOfEndingAt(node);
    if (loss < this.best.loss) this.best = { node, loss };
    if (sketch.tiles[sketch.cell[node]] !== Tile.Brick) this.branch(node);
    sketch.putAway(node);
  }

  private lossOfEndingAt(node: number): number {
    const { sketch, phase } = this.memory;
    const { errand } = this.brief;
    const cell = sketch.cell[node];
    if (this.hasAll(phase[node])) return rowOf(cell) === 0 ? 0 : FATAL;
    return hasFooting(sketch.tiles, cell) && errand.isRestingPlace(cell) ? errand.lossAt(cell, sketch.tiles) : FATAL;
  }

  private branch(node: number): void {
    const { sketch } = this.memory;
    const { tiles } = sketch;
    const { tuning } = this.world;
    const cell = sketch.cell[node];
    const below = cell + ROW;
    const stands = hasFooting(tiles, cell);
    if (!isSolid(tiles[below])) this.step(node, below, 0, 0);
    if (isOpen(tiles[cell - ROW])) {
      if (tiles[cell] === Tile.Ladder) this.step(node, cell - ROW, 0, 0);
      else if (tiles[cell] === Tile.Hole && stands && tuning.runnerClimbsOut)
        this.step(node, cell - ROW, Mark.OnRim, 0);
    }
    const needsHead = !stands && (sketch.marks[node] & Mark.OnRim) === 0;
    const toll = needsHead ? (this.brief.headTolls?.[below] ?? 0) : 0;
    if (needsHead && toll === 0) return;
    const marks = needsHead ? Mark.Helped : 0;
    // A guard who is falling does not stay for as long as a dig takes.
    const isSteady = stands || (needsHead && (tiles[below] === Tile.Hole || isFirm(tiles[below + ROW])));
    const mayDig = isSteady && (tuning.digsFromLadders || !isHandhold(tiles[cell]));
    for (let beside = cell - 1; beside <= cell + 1; beside += 2) {
      if (isOpen(tiles[beside])) this.step(node, beside, marks, toll);
      if (mayDig && tiles[beside + ROW] === Tile.Brick && isAir(tiles[beside]))
        this.dig(node, beside + ROW, marks, toll);
    }
    if (stands && sketch.holes.count > 0) this.wait(node);
  }

  private step(node: number, to: number, marks: number, toll: number): void {
    const { sketch } = this.memory;
    const { tiles, holes } = sketch;
    const { runnerPace, runnerStartPace } = this.world.tuning;
    const start = (sketch.marks[node] & Mark.Still) === 0 ? 0 : (runnerStartPace - runnerPace) >> 2;
    const time = sketch.time[node] + runnerPace + start;
    const from = sketch.cell[node];
    // He is out of a hole as soon as he is past half way.
    if (tiles[from] === Tile.Hole && holes.closesAt[holes.cells.indexOf(from)] <= time - runnerPace / 2) return;
    if (tiles[to] === Tile.Hole && holes.closesAt[holes.cells.indexOf(to)] <= time + runnerPace / 2) return;
    this.add(node, to, time, marks, 1 + toll, NOWHERE, holes);
  }

  /** Digging on along a trench, or down from it, is cheaper than starting another. */
  private dig(node: number, brick: number, marks: number, toll: number): void {
    const { sketch } = this.memory;
    const { tiles, holes } = sketch;
    const { digTicks, holeTicks } = this.world.tuning;
    const after = this.holesAfterDig;
    let cost = this.brief.bearings.digCosts[brick];
    if (cost === DigCost.Barred) return;
    if (holes.count > 0 && Math.abs(holes.cells[0] - brick) === 1) cost = Math.min(cost, 0);
    else if (holes.count > 0 && tiles[brick - ROW] !== Tile.Hole) cost += Cost.NewTrench;
    const time = sketch.time[node] + digTicks;
    after.count = holes.count + 1;
    after.cells[0] = brick;
    after.closesAt[0] = time + holeTicks;
    for (let index = 0; index < holes.count; index++) {
      after.cells[index + 1] = holes.cells[index];
      after.closesAt[index + 1] = holes.closesAt[index];
    }
    this.add(node, sketch.cell[node], time, marks | Mark.Still, 1 + toll + cost, brick, after);
  }

  /** Until the oldest hole closes or, once in a trip, until it is about to. */
  private wait(node: number): void {
    const { sketch, phase } = this.memory;
    const { tiles, holes } = sketch;
    const cell = sketch.cell[node];
    const marks = Mark.Waited | Mark.Still;
    const closing = holes.closesAt[holes.count - 1];
    if (tiles[cell] !== Tile.Hole || holes.cells[holes.count - 1] !== cell) {
      this.add(node, cell, closing, marks, Cost.Wait, NOWHERE, holes);
    }
    const mayPause = (phase[node] & Phase.HasPaused) === 0 && sketch.dug[node] !== NOWHERE;
    if (mayPause && closing - sketch.time[node] > PAUSE_UNTIL * 1.3) {
      this.add(node, cell, closing - PAUSE_UNTIL, marks | Mark.Paused, Cost.Pause, NOWHERE, holes);
    }
  }

  private add(
    from: number,
    cell: number,
    time: number,
    marks: number,
    cost: number,
    dug: number,
    holes: OpenHoles,
  ): void {
    const { memory } = this;
    const { sketch, novelties } = memory;
    const { errand, bearings } = this.brief;
    const takesGold = sketch.tiles[cell] === Tile.Gold;
    let phase = memory.phase[from];
    if (takesGold) phase = (phase + Phase.Piece) | (errand.isWanted[cell] === 1 ? Phase.HasWanted : 0);
    if ((marks & Mark.Helped) !== 0) phase |= Phase.WasHelped;
    if ((marks & Mark.Paused) !== 0) phase |= Phase.HasPaused;
    const hasWanted = phase & Phase.HasWanted;
    // Gold that is only on the way does not make the places after it new.
    const progress = hasWanted === 0 ? phase & Phase.WasHelped : phase & ~Phase.HasPaused;
    const place = mix(progress * 16 + (marks & Mark.OnRim) + 1, cell << 16);
    let novelty = novelties.judgeHoles(mix(place, phase & Phase.HasPaused), cell, time, holes);
    if (novelties.isNew(place) || (takesGold && novelties.isNew(mix(place + 3, phase)))) novelty = Novelty.Place;
    if (novelty === Novelty.None || time > LAST_TICK) return;

    const node = sketch.add(from, cell, time, marks, dug);
    memory.phase[node] = phase;
    memory.cost[node] = memory.cost[from] + cost;
    const field = this.hasAll(phase) ? bearings.exit : hasWanted === 0 ? bearings.out : bearings.back;
    const visits = memory.visits[(cell * INTERVALS.length + novelty) * 2 + hasWanted]++;
    const rank = (memory.cost[node] >> 1) + Math.min(field[cell], Cost.Farthest) + Cost.Boredom * doublings(visits);
    memory.queues.push(novelty, Math.max(0, Cost.HeadStart + rank), node);
  }
}
