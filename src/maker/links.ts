/** Joins the floors with ladders and ropes. Each must open a way, or save a long walk, so none is useless. */
import { ROW, rowOf, Tile } from "../components/runner.ts";
import type { Dice } from "../solver/dice.ts";
import { isFirm, isOpen, isSolid } from "../systems/runner/terrain.ts";
import { Claim, type Site } from "./site.ts";
import { distancesFrom, distancesTo, holds } from "./ways.ts";

export interface Link {
  readonly tile: number;
  readonly cells: readonly number[];
  /** The tiles that it replaces. */
  readonly under: readonly number[];
  /** The two places that it joins: for a ladder, the top and then the foot. */
  readonly ends: readonly [number, number];
}

/** In tiles: the walk that a link must save to be built, and to be kept once all the others are there. */
const SAVING = { toBuild: 12, toKeep: 6 } as const;
const ROPE = { shortest: 3, longest: 12 } as const;
const LONGEST_LADDER = 9;

const isLedge = (tiles: Uint8Array, cell: number): boolean => isSolid(tiles[cell]) && isOpen(tiles[cell - ROW]);

function linkOf(site: Site, tile: number, cells: number[], ends: [number, number]): Link {
  return { tile, cells, ends, under: cells.map((cell) => site.tiles[cell]) };
}

/** A ladder whose top is level with a floor, and goes through it or stands at its end. */
function ladderFrom(site: Site, top: number): Link | undefined {
  const { tiles, claims } = site;
  const ledges = [top - 1, top + 1].filter((cell) => isLedge(tiles, cell));
  if (ledges.length === 0 || !isOpen(tiles[top - ROW]) || claims[top - ROW] === Claim.Motif) return undefined;
  if (tiles[top - ROW] === Tile.Rope) return undefined;
  const cells: number[] = [];
  let cell = top;
  for (; tiles[cell] === Tile.Brick && claims[cell] !== Claim.Motif; cell += ROW) cells.push(cell);
  if (!site.isVacant(cell)) return undefined;
  for (; site.isVacant(cell); cell += ROW) cells.push(cell);
  if (!isFirm(tiles[cell]) || cells.length < 2 || cells.length > LONGEST_LADDER) return undefined;
  const isNearAnother = (at: number): boolean =>
    [-2, -1, 1, 2].some((step) => tiles[at + step] === Tile.Ladder || site.twinOf(at) === at + step);
  // A lone brick beyond a ladder looks like a slip.
  const cutsOffBrick = (at: number): boolean =>
    isSolid(tiles[at]) && [-1, 1].some((step) => isSolid(tiles[at + step]) && isOpen(tiles[at + 2 * step]));
  if (cells.some((at) => isNearAnother(at) || cutsOffBrick(at))) return undefined;
  return linkOf(site, Tile.Ladder, cells, [ledges[0] - ROW, cell - ROW]);
}

/** A rope from a cell to the right, over a gap. It is level with the floor at one end, or both. */
function ropeFrom(site: Site, start: number): Link | undefined {
  const { tiles } = site;
  const cells: number[] = [];
  let end = start + 1;
  const isClear = (cell: number): boolean =>
    site.isVacant(cell) && tiles[cell + ROW] === Tile.Empty && tiles[cell - ROW] !== Tile.Rope;
  for (; isClear(end); end++) cells.push(end);
  const isTied = [start, end].every((cell) => holds(tiles, cell) && tiles[cell] !== Tile.Rope);
  const isLevel = site.storeys.includes(rowOf(start) + 1) || [start, end].some((cell) => isSolid(tiles[cell + ROW]));
  if (!isTied || !isLevel || cells.length < ROPE.shortest || cells.length > ROPE.longest) return undefined;
  return linkOf(site, Tile.Rope, cells, [start, end]);
}

/** How much further it is between a link's ends without it, in the worse direction. It must not be built. */
function savingOf({ tiles }: Site, { ends: [one, other], cells }: Link): number {
  return Math.max(distancesFrom(tiles, [one])[other], distancesTo(tiles, one)[other]) - cells.length;
}

function build(site: Site, { cells, tile }: Link): void {
  for (const cell of cells) site.build(cell, tile);
}

/** Looks at the site as it would be without a link. Its twin stays. */
export function without<T>(site: Site, link: Link, look: () => T): T {
  for (const [index, cell] of link.cells.entries()) site.tiles[cell] = link.under[index];
  const seen = look();
  build(site, link);
  return seen;
}

const isFixed = ({ tiles }: Site, { tile, ends }: Link): boolean =>
  tile === Tile.Ladder ? isFirm(tiles[ends[1] + ROW]) : ends.every((end) => holds(tiles, end));

/** Takes down the links that later ones have made spare, unless another is fixed to them. */
function prune(site: Site, built: readonly Link[]): readonly Link[] {
  let links = built;
  for (const link of built) {
    const others = links.filter((other) => other !== link);
    const isSpare = (): boolean =>
      savingOf(site, link) < SAVING.toKeep && others.every((other) => isFixed(site, other));
    if (!without(site, link, isSpare)) continue;
    for (const [index, cell] of link.cells.entries()) site.build(cell, link.under[index]);
    links = others;
  }
  return links;
}

export function buildLinks(site: Site, dice: Dice): readonly Link[] {
  const links: Link[] = [];
  const cells = dice.shuffled(site.cells);
  const isEdge = (cell: number): boolean => site.tiles[cell] === Tile.Empty;
  // Ladders at the ends of floors leave the floors whole, so they come first. Ropes can then be tied to them.
  const rounds = [
    (cell: number) => ropeFrom(site, cell),
    (cell: number) => (isEdge(cell) ? ladderFrom(site, cell) : undefined),
    (cell: number) => ropeFrom(site, cell),
    (cell: number) => ladderFrom(site, cell),
  ];
  for (const linkAt of rounds) {
    for (const cell of cells) {
      const link = linkAt(cell);
      if (!link || savingOf(site, link) < SAVING.toBuild) continue;
      build(site, link);
      links.push(link);
    }
  }
  return prune(site, links);
}
