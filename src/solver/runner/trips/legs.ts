/** Cuts a planned trip into legs, which can be followed in the real game although guards force detours. */
import { NOWHERE, ROW, type RunnerWorld, Tile } from "../../../components/runner.ts";
import { withLadder, withoutHoles } from "../ways/cells.ts";
import { emptyField, FAR, spread, type Tolls } from "../ways/field.ts";
import type { Waypoint } from "./sketch.ts";

/** A hole, and the ticks that it is to have left at the end of a leg. */
export interface Timer {
  readonly hole: number;
  readonly ticks: number;
}

export interface Leg {
  /** Where it ends, and the distance to there from each cell. */
  readonly cell: number;
  readonly field: Int16Array;
  /** The brick that he then digs, or `NOWHERE`. */
  readonly dug: number;
  readonly takesGold: boolean;
  /** The cell where a guard must be for its last move, or `NOWHERE`. */
  readonly post: number;
  /** The hole that he waits on, which must have no more left than this. */
  readonly awaited: Timer | undefined;
  /** The holes that he has yet to use, which must have no less. */
  readonly deadlines: readonly Timer[];
  readonly isLadderShown: boolean;
}

interface Dig {
  readonly hole: number;
  readonly closesAt: number;
  /** The waypoints that dug it, and that last needed it open. */
  readonly index: number;
  lastUse: number;
}

const DETOURS: Tolls = { dig: 6, tunnel: FAR, head: 8 };

/** From the oldest. Holes that are open already count as dug at the start. */
function digsOf(world: RunnerWorld, waypoints: readonly Waypoint[]): Dig[] {
  const { Hole } = world.components;
  const digs: Dig[] = world.holes
    .filter((hole) => Hole.cell[hole] !== NOWHERE)
    .map((hole) => ({ hole: Hole.cell[hole], closesAt: Hole.ticksLeft[hole], index: 0, lastUse: -1 }))
    .sort((a, b) => a.closesAt - b.closesAt);
  for (const [index, { cell, dug, time }] of waypoints.entries()) {
    for (const dig of digs)
      if (dig.closesAt > time && (dig.hole === cell || dig.hole === dug - ROW)) dig.lastUse = index;
    if (dug !== NOWHERE) digs.push({ hole: dug, closesAt: time + world.tuning.holeTicks, index, lastUse: -1 });
  }
  return digs;
}

/** A plan is the first that was found, and may dig holes that it never enters, digs under, waits on or traps a guard in. */
function withoutIdleDigs(waypoints: readonly Waypoint[], holeTicks: number): Waypoint[] {
  const kept = [...waypoints];
  for (let index = kept.length - 1; index > 0; index--) {
    const { dug: hole, time } = kept[index];
    const uses = ({ cell, dug, waited }: Waypoint): boolean =>
      waited || cell === hole || dug - ROW === hole || cell + ROW === hole;
    const later = kept.filter((_, at) => at > index && kept[at - 1].time < time + holeTicks);
    if (hole !== NOWHERE && !later.some(uses)) kept.splice(index, 1);
  }
  return kept;
}

/** The waypoints are from the position that `world` is in. */
export function legsOf(world: RunnerWorld, plan: readonly Waypoint[]): Leg[] {
  const waypoints = withoutIdleDigs(plan, world.tuning.holeTicks);
  const { Terrain, Tally } = world.components;
  const digs = digsOf(world, waypoints);
  const legs: Leg[] = [];
  let bare = withoutHoles(Terrain.tile);
  let goldLeft = Tally.goldLeft[0];
  for (let first = 0, index = 1; index < waypoints.length; index++) {
    const { cell, time, dug, tookGold, wasHelped, waited } = waypoints[index];
    const isEvent = dug !== NOWHERE || tookGold || wasHelped || waited;
    const isLast = index === waypoints.length - 1 || waypoints[index + 1].waited;
    if (!isEvent && !isLast && digs.every(({ lastUse }) => lastUse !== index)) continue;

    const open = digs.filter((dig) => dig.index <= first && dig.closesAt > waypoints[first].time);
    const tiles = bare.slice();
    for (const { hole } of open) tiles[hole] = Tile.Hole;
    const field = emptyField(tiles);
    const arrival = dug !== NOWHERE || waited ? index - 1 : index;
    for (let at = first; at <= arrival; at++) field[waypoints[at].cell] = arrival - at;
    legs.push({
      cell,
      field: spread(field, tiles, DETOURS),
      dug,
      takesGold: tookGold,
      post: wasHelped ? waypoints[index - 1].cell + ROW : NOWHERE,
      awaited: waited ? { hole: open[0].hole, ticks: open[0].closesAt - time } : undefined,
      deadlines: open
        .filter(({ lastUse }) => lastUse >= index)
        .map(({ hole, lastUse }) => ({ hole, ticks: waypoints[lastUse].time - time })),
      isLadderShown: goldLeft === 0,
    });
    first = index;
    if (tookGold && --goldLeft === 0) bare = withLadder(bare);
  }
  return legs;
}
