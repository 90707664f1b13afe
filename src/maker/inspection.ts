/** What a map must be, before any search is spent on it. */
import { ROW, rowOf, Tile } from "../components/runner.ts";
import { isOpen, isSolid } from "../systems/runner/terrain.ts";
import { runsOf } from "./floors.ts";
import { type Link, without } from "./links.ts";
import { Claim, type Site } from "./site.ts";
import { distancesFrom, distancesTo, drifting, FAR, STEPS } from "./ways.ts";

/** The share of the floors that the loss of one ladder or rope may cut off. */
const MOST_BEHIND_ONE_LINK = 0.15;
/** With less floor than this for each tile of the map, a level looks bare. */
const LEAST_FLOOR = 0.14;

/** Whether there is floor enough, all can be walked to by more than one way, and there is no pit to be stuck in. */
export function isWellConnected(site: Site, links: readonly Link[]): boolean {
  const { tiles, cells } = site;
  const isFloor = (cell: number): boolean => isOpen(tiles[cell]) && isSolid(tiles[cell + ROW]);
  const open = cells.filter((cell) => isOpen(tiles[cell]) && site.claims[cell] !== Claim.Motif);
  const home = open.findLast((cell) => rowOf(cell) === site.ground - 1);
  if (home === undefined) return false;
  const out = distancesFrom(tiles, [home]);
  const back = distancesTo(tiles, home);
  if (open.some((cell) => back[cell] === FAR || (isFloor(cell) && out[cell] === FAR))) return false;
  const floor = cells.filter((cell) => isFloor(cell) && out[cell] < FAR);
  const isBypassed = (): boolean => {
    const distances = distancesFrom(tiles, [home]);
    return floor.filter((cell) => distances[cell] === FAR).length <= floor.length * MOST_BEHIND_ONE_LINK;
  };
  return floor.length >= cells.length * LEAST_FLOOR && links.every((link) => without(site, link, isBypassed));
}

/** Whether each link that is the only way to somewhere leads to gold, a motif or the way out. */
export function hasNoIdleLink(site: Site, links: readonly Link[], start: number): boolean {
  const { tiles, claims, cells } = site;
  const reached = distancesFrom(tiles, [start]);
  const isGoal = (cell: number): boolean =>
    tiles[cell] === Tile.Gold || tiles[cell] === Tile.HiddenLadder || claims[cell] === Claim.Motif;
  return links.every((link) => {
    const rest = without(site, link, () => distancesFrom(tiles, [start]));
    const beyond = cells.filter((cell) => reached[cell] < FAR && rest[cell] === FAR);
    return link.ends.every((end) => rest[end] < FAR) || beyond.some(isGoal);
  });
}

/** Whether there is no brick on its own, and no slot between walls that is too small to be a room. */
export function isTidy(site: Site): boolean {
  const { tiles, cells } = site;
  const isBuilt = (cell: number): boolean => !isOpen(tiles[cell]) && cells.includes(cell);
  const isStray = (cell: number): boolean => isSolid(tiles[cell]) && !STEPS.some((step) => isBuilt(cell + step));
  const isSlot = (run: number[]): boolean =>
    run.length <= 2 &&
    [run[0] - 1, run[0] + run.length].every((end) => !isOpen(tiles[end])) &&
    run.every((cell) => site.isVacant(cell) && isBuilt(cell - ROW));
  return !cells.some(isStray) && !runsOf(cells.filter((cell) => isOpen(tiles[cell]))).some(isSlot);
}

/** Proves that no win is without a dig: until there is one, some gold is beyond the runner and every guard. */
export function needsDig({ tiles, cells }: Site, actors: readonly number[]): boolean {
  const distances = distancesFrom(tiles, actors, drifting);
  return cells.some((cell) => tiles[cell] === Tile.Gold && distances[cell] === FAR);
}
