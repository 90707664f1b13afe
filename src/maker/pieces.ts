/** Finds room for motifs, and builds them. */
import { cellAt, GUARD_SYMBOL, rowOf, TILE_SYMBOLS, Tile } from "../components/runner.ts";
import type { Dice } from "../solver/dice.ts";
import { draw, type Motif, STENCILS } from "./motifs.ts";
import { Claim, type Site } from "./site.ts";

/** A motif as it was built, with its twin if it has one. */
export interface Piece {
  readonly motif: Motif;
  readonly cells: readonly number[];
  /** Where it wants a guard. */
  readonly posts: readonly number[];
}

/** A symbol of a stencil, and the cell that it would go in. */
type Mark = readonly [cell: number, symbol: string];

const TRIES = 40;
/** A wider level may stretch its motifs further. */
const COLUMNS_PER_STRETCH = 7;

const reversed = (row: string): string => [...row].reverse().join("");
const tileOf = (symbol: string): number => Math.max(TILE_SYMBOLS.indexOf(symbol), Tile.Empty);

function fits(site: Site, [cell, symbol]: Mark): boolean {
  if (symbol === ",") return site.tiles[cell] === Tile.Empty;
  if (rowOf(cell) >= site.ground) return "#@".includes(symbol) && site.claims[cell] === Claim.None;
  if (symbol === ".") return site.tiles[cell] === Tile.Empty;
  // A column between two motifs leaves room for a ladder.
  const isCrowded = [cell - 1, cell + 1].some((at) => site.tiles[at] !== Tile.Empty && site.cells.includes(at));
  return site.claims[cell] === Claim.None && !isCrowded;
}

/** Some size, side and place for a motif, which may be taken. */
function propose(site: Site, motif: Motif, dice: Dice): Mark[] | undefined {
  const { storeys, size, isMirrored } = site;
  const storey = dice.below(storeys.length - 1);
  const drawn = draw(
    dice.pick(STENCILS[motif]),
    dice.below(Math.ceil(size.width / COLUMNS_PER_STRETCH)),
    storeys[storey + 1] - storeys[storey] > 3,
  );
  const rows = dice.below(2) ? drawn : drawn.map(reversed);
  const spare = size.width - rows[0].length;
  const isCentred = isMirrored && spare % 2 === 0 && rows.every((row) => row === reversed(row));
  const room = isMirrored ? spare - (size.width >> 1) - 1 : spare;
  const top = storeys[storey] - 1;
  if ((room < 0 && !isCentred) || top + rows.length > size.height) return undefined;
  const left = isCentred ? spare / 2 : dice.below(room + 1);
  if (!site.isInOutline(left + (rows[0].length - 1) / 2, storey)) return undefined;
  const marks = rows.flatMap((row, y) => [...row].map((symbol, x): Mark => [cellAt(left + x, top + y), symbol]));
  return marks.filter(([, symbol]) => symbol !== " ");
}

/** Builds a motif wherever there is room, if there is. */
export function buildPiece(site: Site, motif: Motif, dice: Dice): Piece | undefined {
  for (let tries = 0; tries < TRIES; tries++) {
    const marks = propose(site, motif, dice);
    if (!marks?.every((mark) => fits(site, mark))) continue;
    for (const [cell, symbol] of marks) {
      const tile = rowOf(cell) < site.ground ? tileOf(symbol) : site.tiles[cell];
      site.build(cell, tile, symbol === "," ? Claim.Passage : Claim.Motif);
    }
    const cells = marks.flatMap(([cell]) => [cell, site.twinOf(cell)]);
    const posts = marks.filter(([, symbol]) => symbol === GUARD_SYMBOL).slice(0, 1);
    return { motif, cells, posts: posts.map(([cell]) => cell) };
  }
  return undefined;
}
