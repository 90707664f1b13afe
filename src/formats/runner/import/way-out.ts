/** Gives a hidden ladder to a level whose format has none. */
import { type RunnerLevel, sizeOf } from "../../../components/runner.ts";
import type { Point } from "../../../engine/game.ts";
import { DIRECTIONS, type Reach, reachGraph, tileSteps } from "../reach.ts";

export interface WayOut {
  readonly level: RunnerLevel;
  /** Where the ladder stands, if one was added. */
  readonly foot?: Point;
  /** How many bricks, walls and ropes made way for it. */
  readonly replaced: number;
}

/** For each tile, how many pieces of gold it can be reached from. */
function goldLeadingTo(tiles: string, width: number, { exits }: Reach): Uint16Array {
  const steps = tileSteps(width);
  const counts = new Uint16Array(tiles.length);
  for (const { index } of tiles.matchAll(/\$/g)) {
    const seen = new Set([index]);
    for (const tile of seen) {
      counts[tile]++;
      for (const direction of DIRECTIONS) if (exits[tile] & (1 << direction)) seen.add(tile + steps[direction]);
    }
  }
  return counts;
}

/** The best foot is one that he can get to after any gold, then one that changes least, then the highest. */
export function addWayOut(level: RunnerLevel): WayOut {
  const { rows } = level;
  const { width } = sizeOf(level);
  const tiles = rows.join("");
  const reach = reachGraph(level).afterLadder;
  if (reach.reached.subarray(0, width).includes(1)) return { level, replaced: 0 };
  const gold = goldLeadingTo(tiles, width, reach);
  const choices = [...tiles].flatMap((tile, at) => {
    const foot = { x: at % width, y: Math.floor(at / width) };
    const column = rows.slice(0, foot.y + 1).map((row) => row[foot.x]);
    const isFirm = "H-".includes(tile) || "#@H".includes(tiles[at + width] ?? "@");
    if (!reach.reached[at] || !isFirm || tile === "#" || column.some((one) => "$0&".includes(one))) return [];
    return { foot, gold: gold[at], replaced: column.filter((one) => "#@-".includes(one)).length };
  });
  const [best] = choices.sort((a, b) => b.gold - a.gold || a.replaced - b.replaced || a.foot.y - b.foot.y);
  if (!best) return { level, replaced: 0 };
  const { foot, replaced } = best;
  const withLadder = rows.map((row, y) =>
    y > foot.y || row[foot.x] === "H" ? row : `${row.slice(0, foot.x)}S${row.slice(foot.x + 1)}`,
  );
  return { level: { ...level, rows: withLadder }, foot, replaced };
}
