/** The parts of a spec for any game whose level is one layer of characters, with `.` for empty. */
import type { Level } from "../../engine/game.ts";
import type { Painter, Sprite } from "../../render/scene.ts";
import { filledRows, moveRows, type Rows, replaceSymbol, setTiles, sizeOfRows, tilesOf } from "./grid.ts";
import type { EditorSpec } from "./spec.ts";

const EMPTY = ".";

type Sprites = Readonly<Record<string, Sprite>>;

export function drawSymbols(painter: Painter, rows: Rows, sprites: Sprites, symbols: string): void {
  for (const { x, y } of tilesOf(sizeOfRows(rows))) {
    if (symbols.includes(rows[y][x])) painter.sprite(sprites[rows[y][x]], x, y);
  }
}

interface Legend {
  /** Each character and its name, in the palette's order. */
  readonly tiles: readonly (readonly [symbol: string, label: string])[];
  readonly sprites: Sprites;
  /** The character of which a level has only one. */
  readonly start: string;
  /** The characters that the scene's still layer does not show as they are. */
  readonly unseen: string;
}

export function oneLayer<L extends Level & { readonly rows: Rows }>({
  tiles: names,
  sprites,
  start,
  unseen,
}: Legend): Omit<EditorSpec<L>, "starter" | "maxNameLength" | "maxSize"> {
  return {
    brushes: names.map(([symbol, label]) => ({
      label,
      art: sprites[symbol],
      single: symbol === start,
      paint(level, tiles) {
        const rows = symbol === start ? replaceSymbol(level.rows, start, EMPTY) : level.rows;
        return { ...level, rows: setTiles(rows, tiles, symbol) };
      },
    })),
    clearings: [{ label: "Clear", clear: (level) => ({ ...level, rows: filledRows(sizeOfRows(level.rows), EMPTY) }) }],
    sizeOf: ({ rows }) => sizeOfRows(rows),
    erase: (level, tiles) => ({ ...level, rows: setTiles(level.rows, tiles, EMPTY) }),
    reshape: (level, size, move) => ({ ...level, rows: moveRows(level.rows, size, move, EMPTY) }),
    drawOver: (painter, { rows }) => drawSymbols(painter, rows, sprites, unseen),
  };
}
