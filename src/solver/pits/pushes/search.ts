import { mix } from "../../hash-table.ts";
import type { Agenda } from "./agenda.ts";
import { type Position, Square } from "./board.ts";
import { pressingBarrels } from "./corrals.ts";
import { type Course, FAR } from "./distances.ts";
import { Matching } from "./matching.ts";
import { type Plan, STRAY } from "./plan.ts";
import type { Style } from "./styles.ts";
import { NO_NODE, type Trail } from "./trail.ts";
import type { Traps } from "./traps.ts";
import { cellOf, Way, type Yard } from "./yard.ts";

/** A move is a stance, these two flags, and above them the index of its barrel. */
const SHELVES = 1 << 15;
const IS_IDLE = 1 << 16;
const INDEX_SHIFT = 17;

/** Ranks have little room, so the distance left at the start is scaled down to this if it is more. */
const MAX_DISTANCE_RANK = 500;

/** If a position could have more hauls than this, a few would fill the agenda, so idle ones are kept to one push. */
const MAX_HAULS = 20_000;

export interface Setup {
  readonly yard: Yard;
  readonly course: Course;
  readonly trail: Trail;
  readonly agenda: Agenda;
  readonly style: Style;
  /** The positions of a search that runs the other way. Without them it makes a plan, shelving barrels that are home. */
  readonly towards?: Trail;
  readonly traps?: Traps;
  readonly plan?: Plan;
}

/** A best-first search in which a move takes one barrel any distance. */
export class Search {
  /** The positions of a win, from the start. A search that makes a plan gives those that it passed, the last first. */
  found: Position[] | undefined;
  /** The fewest barrels off their targets so far. */
  left: number;
  private readonly setup: Setup;
  private readonly matching: Matching;
  private readonly planMatching: Matching;
  private readonly barrels: Int16Array;
  private readonly isPlanning: boolean;
  private readonly reach: number;
  private distanceWeight: number;
  /** The position that is being expanded. Its hash is of the barrels alone, and strays are those that the plan shuts out. */
  private readonly at = { node: 0, stage: 0, areas: 0, strays: 0, high: 0, low: 0 };

  constructor(setup: Setup) {
    const { barrels, walls, floor } = setup.yard.board;
    this.setup = setup;
    this.isPlanning = !setup.towards;
    this.left = barrels.length;
    this.barrels = new Int16Array(barrels.length);
    this.matching = new Matching(barrels.length, walls.length);
    this.planMatching = setup.plan ? new Matching(barrels.length, walls.length) : this.matching;
    this.distanceWeight = setup.style.distance;
    this.reach = floor.length * barrels.length > MAX_HAULS ? 1 : setup.style.reach;
    setup.trail.clear(barrels.length);
    setup.agenda.clear(setup.style.boredom);
  }

  begin({ barrels, player }: Position): void {
    this.barrels.set(barrels);
    this.visit(NO_NODE, player, 0, 0);
  }

  /** Expands one position. False if none is left. */
  advance(): boolean {
    const { agenda, trail } = this.setup;
    const queue = agenda.nextQueue();
    if (queue === undefined) return false;
    while (!this.found && trail.hasRoom() && agenda.take(queue)) {
      const { node, move } = agenda;
      this.barrels.set(trail.barrelsAt(node));
      const player = this.play(move);
      const moved = this.barrels[move >> INDEX_SHIFT];
      if (this.visit(node, player, trail.idle[node] + (move & IS_IDLE ? 1 : 0), moved)) break;
    }
    return true;
  }

  /** Gives where he ends. */
  private play(move: number): number {
    const { yard, course } = this.setup;
    const to = cellOf(move & (SHELVES - 1));
    this.barrels[move >> INDEX_SHIFT] = move & SHELVES ? yard.board.shelf + course.targets.indexOf(to) : to;
    return to + yard.board.steps[move & 3];
  }

  /** Takes up the position in `barrels`. False if it is known or lost. */
  private visit(parent: number, player: number, idle: number, moved: number): boolean {
    const { barrels, at } = this;
    const { yard, course, trail, towards, traps, plan, style } = this.setup;
    const areaKey = yard.enter(barrels, player);
    const { high, low } = yard;
    if (trail.seen.get(high, low) !== 0) return false;
    at.node = trail.add(parent, barrels, player, idle);
    // A start that must be left first is no place to meet.
    if (parent !== NO_NODE || course.way === Way.Pull || !yard.board.mustPush) {
      trail.seen.set(high, low, at.node + 1);
      const twin = towards?.seen.get(high, low);
      if (twin) this.meet(twin - 1);
    }

    const distances = course.around(yard.frozen(barrels, course.way, course.open.alive));
    const total = distances ? this.matching.match(barrels, distances.table) : FAR;
    yard.work += (barrels.length ** 2) >> 1;
    if (!distances || total >= FAR) return false;
    if (this.isPlanning && total === 0) this.found = trail.back(at.node);
    yard.enter(barrels, player);
    at.areas = yard.countAreas();
    if (moved && traps?.catches(yard, moved, player, style.neighbours)) return false;

    const home = barrels.reduce(
      (sum, cell) => sum + (this.isPlanning ? Number(cell >= yard.board.shelf) : course.isTarget[cell]),
      0,
    );
    this.left = Math.min(this.left, barrels.length - home);
    if (parent === NO_NODE) this.distanceWeight = Math.min(style.distance, MAX_DISTANCE_RANK / total);
    at.stage = plan && style.isOrderly ? plan.look(yard.squares) : home;
    at.strays = plan ? Math.floor(this.planMatching.match(barrels, plan.table) / STRAY) : 0;
    at.high = high;
    at.low = low ^ areaKey;
    const pressing = course.way === Way.Push ? pressingBarrels(yard, barrels, at.areas, distances.alive) : undefined;
    for (let index = 0; index < barrels.length; index++) {
      const cell = barrels[index];
      if (cell < yard.board.shelf && (!pressing || pressing.includes(cell))) this.offerHauls(index, distances.alive);
    }
    return true;
  }

  /** Joins the position that is being expanded to a node of the other search, which is the same or one move on. */
  private meet(twin: number): void {
    const { trail, towards, course } = this.setup;
    const positions = [...trail.back(this.at.node).reverse(), ...(towards as Trail).back(twin)];
    this.found = course.way === Way.Push ? positions : positions.reverse();
  }

  private offerHauls(index: number, alive: Uint8Array): void {
    const { at, planMatching: matching } = this;
    const { yard, course, trail, towards, plan, style } = this.setup;
    const { isTarget, targets, way } = course;
    const [highs, lows] = yard.keys;
    const from = this.barrels[index];
    const sides = yard.grips(from, way, alive);
    if (sides === 0) return;
    yard.squares[from] = Square.Free;
    yard.chart(from);
    matching.release(from);
    const order = style.isOrderly ? plan : undefined;
    order?.lift(from);
    const count = yard.haul(from, sides, way, alive);
    const otherAreas = at.areas - yard.areasAround(from);
    const depth = this.isPlanning ? this.depthOf(from) : 0;
    yard.work += ((targets.length ** 2) >> 2) + 4 * count;
    for (let found = 0; found < count; found++) {
      const stance = yard.stances[found];
      const to = cellOf(stance);
      // A round trip is made as two moves, so that every move shows in the barrels' cells.
      if (to === from) continue;
      const move = (index << INDEX_SHIFT) | stance;
      if (this.isPlanning && isTarget[to]) {
        const cost = matching.costFrom(yard.board.shelf + targets.indexOf(to));
        if (cost < FAR) this.offer(move | SHELVES, at.stage + 1, otherAreas + 1, cost + depth);
      }
      const stage = order ? order.stageAfter(to) : at.stage + (this.isPlanning ? 0 : isTarget[to] - isTarget[from]);
      const areas = otherAreas + yard.areasAround(to);
      // A long haul that gains nothing is left out. It can still be made as several short ones.
      if (stage <= at.stage && areas >= at.areas && yard.pushes[stance] > this.reach + 1) continue;
      const high = at.high ^ highs[from] ^ highs[to];
      const low = at.low ^ lows[from] ^ lows[to] ^ yard.keyOf(stance);
      const twin = towards?.seen.get(high, low);
      if (twin) this.meet(twin - 1);
      const cost = trail.seen.get(high, low) === 0 ? matching.costFrom(to) : FAR;
      if (cost < FAR) this.offer(move, stage, areas, cost + depth);
    }
    yard.squares[from] = Square.Barrel;
  }

  /** A plan takes away the barrels nearest the way out first, with some chance in it so that no two plans are alike. */
  private depthOf(cell: number): number {
    const { course, style } = this.setup;
    const { length } = course.targets;
    const distances = course.open.table
      .subarray(cell * length, (cell + 1) * length)
      .filter((distance) => distance < FAR);
    const mean = distances.reduce((sum, distance) => sum + distance, 0) / distances.length;
    return 2 * mean + (style.seed ? mix(mix(0, style.seed), cell) & 7 : 0);
  }

  private offer(move: number, stage: number, areas: number, cost: number): void {
    const { at } = this;
    const { agenda, trail, plan, style, yard } = this.setup;
    const strays = plan ? Math.floor(cost / STRAY) : 0;
    const isNoWorse = stage >= at.stage && areas <= at.areas;
    const gains = this.isPlanning
      ? stage > at.stage
      : isNoWorse && (stage > at.stage || areas < at.areas || strays < at.strays);
    const idle = trail.idle[at.node] + (gains ? 0 : 1);
    const rank = (cost - strays * STRAY) * this.distanceWeight + idle * style.idleness;
    const habit = ((this.barrels[move >> INDEX_SHIFT] << 16) | cellOf(move & (SHELVES - 1))) & style.habit;
    yard.work += 8;
    agenda.offer(at.node, gains ? move : move | IS_IDLE, stage, areas + strays, rank, habit);
  }
}
