/** What a map must be, before any search is spent on it. */
import { ROW, rowOf, Tile } from "../components/runner.ts";
import { isOpen, isSolid } from "../systems/runner/terrain.ts";
import { type Link, without } from "./links.ts";
import type { Site } from "./site.ts";
import { burrowing, distancesFrom, distancesTo, drifting, FAR } from "./ways.ts";

/** The share of the floors that the loss of one ladder may cut off. */
const MOST_BEHIND_ONE_LINK = 0.25;

const openFloorOf = (site: Site): number[] =>
  site.cells.filter((cell) => site.isVacant(cell) && isSolid(site.tiles[cell + ROW]));

/** Whether all floors can be walked to, by more than one way, and nowhere is a pit that one could not leave. */
export function isWellConnected(site: Site, links: readonly Link[]): boolean {
  const { tiles, cells } = site;
  const floor = openFloorOf(site);
  const home = floor.findLast((cell) => rowOf(cell) === site.ground - 1);
  if (home === undefined) return false;
  const countCutOff = (): number => {
    const distances = distancesFrom(tiles, [home, site.twinOf(home)]);
    return floor.filter((cell) => distances[cell] === FAR).length;
  };
  const out = distancesFrom(tiles, [home]);
  const back = distancesTo(tiles, home);
  const dugOut = distancesTo(tiles, home, burrowing);
  return (
    floor.every((cell) => out[cell] < FAR && back[cell] < FAR) &&
    cells.every((cell) => !isOpen(tiles[cell]) || dugOut[cell] < FAR) &&
    (site.isMirrored || links.every((link) => without(site, link, countCutOff) <= floor.length * MOST_BEHIND_ONE_LINK))
  );
}

/** Proves that no win is without a dig: until there is one, some gold is beyond the runner and every guard. */
export function needsDig({ tiles, cells }: Site, actors: readonly number[]): boolean {
  const distances = distancesFrom(tiles, actors, drifting);
  return cells.some((cell) => tiles[cell] === Tile.Gold && distances[cell] === FAR);
}
