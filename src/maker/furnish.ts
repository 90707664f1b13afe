/** Adds the way out, the loose gold, the runner and the guards. */
import { GUARD_SYMBOL, ROW, RUNNER_SYMBOL, rowOf, Tile } from "../components/runner.ts";
import type { Dice } from "../solver/dice.ts";
import { isSolid } from "../systems/runner/terrain.ts";
import { runsOf } from "./floors.ts";
import type { Site } from "./site.ts";
import { distancesFrom, distancesTo, FAR } from "./ways.ts";

/** In tiles of a guard's walk. It gives the player over four seconds to look round. */
const HEAD_START = 14;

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

/** Puts gold in the middle of floors, each piece far from the rest, until there are `count` in all. */
export function scatterGold(site: Site, count: number, dice: Dice): void {
  const { tiles } = site;
  for (;;) {
    const gold = site.cells.filter((cell) => tiles[cell] === Tile.Gold);
    const distances = distancesFrom(tiles, gold);
    const spots = stretchesOf(site)
      .filter((run) => run.length > 2)
      .map(middleOf)
      .filter((cell) => distances[cell] > 4 && Math.abs(site.twinOf(cell) - cell) !== 1);
    if (gold.length >= count || spots.length === 0) return;
    site.build(pickFar(spots, distances, dice), Tile.Gold);
  }
}

/** The actors' symbols by cell, with guards at `posts` first. Undefined if they cannot all start far enough away. */
export function castActors(
  site: Site,
  guards: number,
  posts: readonly number[],
  dice: Dice,
): Map<number, string> | undefined {
  const { tiles } = site;
  const spots = stretchesOf(site)
    .filter((run) => run.length > 1)
    .map(middleOf);
  const fromPosts = distancesFrom(tiles, posts);
  const starts = spots.filter((cell) => fromPosts[cell] >= HEAD_START);
  if (starts.length === 0) return undefined;
  const start = dice.pick(starts.slice(starts.length >> 1));
  const toStart = distancesTo(tiles, start);
  const taken = posts.slice(0, guards);
  while (taken.length < guards) {
    const apart = distancesFrom(tiles, [start, ...taken]);
    const free = spots.filter((cell) => toStart[cell] >= HEAD_START && toStart[cell] < FAR && apart[cell] > 3);
    if (free.length === 0) return undefined;
    taken.push(pickFar(free, apart, dice));
  }
  return new Map([[start, RUNNER_SYMBOL], ...taken.map((cell) => [cell, GUARD_SYMBOL] as const)]);
}
