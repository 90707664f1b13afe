/** Adds the way out, the loose gold, the runner and the guards. */
import { ROW, rowOf, Tile } from "../components/runner.ts";
import type { Dice } from "../solver/dice.ts";
import { isFirm, isSolid } from "../systems/runner/terrain.ts";
import { runsOf } from "./floors.ts";
import type { Cast, Site } from "./site.ts";
import { distancesFrom, distancesTo, FAR, holds } from "./ways.ts";

/** In tiles of a guard's walk. It gives the player nearly four seconds to look round. */
const HEAD_START = 14;
/** In tiles. */
const FLOOR_PER_GOLD = 16;

/** The stretches of bare floor between ladders, walls and edges. */
const stretchesOf = (site: Site): number[][] =>
  runsOf(site.cells.filter((cell) => site.isVacant(cell) && isSolid(site.tiles[cell + ROW])));

const middleOf = (run: readonly number[]): number => run[run.length >> 1];

/** One of the few spots that are furthest by some measure. */
const pickFar = (spots: readonly number[], distances: Int16Array, dice: Dice): number =>
  dice.pick(spots.toSorted((a, b) => distances[b] - distances[a]).slice(0, 2));

/** Raises the hidden ladder from the highest floor that is open to the sky. */
export function raiseExit(site: Site, dice: Dice): boolean {
  const { tiles } = site;
  const shaftOver = (foot: number): number[] => Array.from({ length: rowOf(foot) + 1 }, (_, up) => foot - up * ROW);
  const ladderTops = site.cells.filter((cell) => tiles[cell + ROW] === Tile.Ladder);
  const feet = [...ladderTops, ...stretchesOf(site).map(middleOf)].filter((foot) =>
    shaftOver(foot).every((cell) => site.isVacant(cell)),
  );
  if (feet.length === 0) return false;
  const top = Math.min(...feet.map(rowOf));
  for (const cell of shaftOver(dice.pick(feet.filter((foot) => rowOf(foot) === top)))) tiles[cell] = Tile.HiddenLadder;
  return true;
}

/** Puts gold on every floor, so that each is worth the climb: evenly along its longest stretches, and more on a long one. */
export function scatterGold(site: Site): void {
  const { tiles } = site;
  const stretches = stretchesOf(site).filter((run) => run.length > 2);
  const isFloor = (cell: number): boolean => holds(tiles, cell) && isFirm(tiles[cell + ROW]);
  for (const floor of runsOf(site.cells.filter(isFloor))) {
    const own = stretches.filter((run) => floor.includes(run[0])).sort((a, b) => b.length - a.length);
    for (const run of own) {
      const lying = floor.filter((cell) => tiles[cell] === Tile.Gold).length;
      if (lying * FLOOR_PER_GOLD >= floor.length || run.some((cell) => tiles[cell] === Tile.Gold)) continue;
      const inset = run.length >> 2;
      const hasMiddle = run.length % 2 === 1 || !run.includes(site.twinOf(run[0])) || !site.isMirrored;
      const spots =
        run.length <= FLOOR_PER_GOLD && hasMiddle ? [middleOf(run)] : [run[inset], run[run.length - 1 - inset]];
      for (const cell of spots) site.build(cell, Tile.Gold);
    }
  }
}

/** Places the actors, with guards at `posts` first. Undefined if they cannot all start far enough away. */
export function castActors(site: Site, guards: number, posts: readonly number[], dice: Dice): Cast | undefined {
  const { tiles } = site;
  const spots = stretchesOf(site)
    .map(middleOf)
    .filter((cell) => [cell - 1, cell + 1].every((beside) => tiles[beside] !== Tile.Gold && holds(tiles, beside)));
  const fromPosts = distancesFrom(tiles, posts);
  const starts = spots.filter((cell) => fromPosts[cell] >= HEAD_START);
  if (starts.length === 0) return undefined;
  // He starts low, so that the way out is a climb.
  const start = dice.pick(starts.slice(starts.length >> 1));
  const toStart = distancesTo(tiles, start);
  const taken = posts.slice(0, guards);
  while (taken.length < guards) {
    const apart = distancesFrom(tiles, [start, ...taken]);
    const free = spots.filter((cell) => toStart[cell] >= HEAD_START && toStart[cell] < FAR && apart[cell] > 3);
    if (free.length === 0) return undefined;
    taken.push(pickFar(free, apart, dice));
  }
  return { runner: start, guards: taken };
}
