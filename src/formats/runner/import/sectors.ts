/** Lode Runner keeps a level in a sector, on both computers. */
import { DEFAULT_SIZE } from "../../../components/runner.ts";
import { InputError } from "../../../engine/input-error.ts";
import { areTiles, DIGIT_TILES, hasOneRunner, rowsOf } from "./entries.ts";

const SECTOR_BYTES = 256;
const MAP_BYTES = (DEFAULT_SIZE.width * DEFAULT_SIZE.height) / 2;

export function sectorsFrom(bytes: Uint8Array, start: number): Uint8Array[] {
  const length = Math.max(0, Math.floor((bytes.length - start) / SECTOR_BYTES));
  return Array.from({ length }, (_, index) => bytes.subarray(start + index * SECTOR_BYTES).subarray(0, SECTOR_BYTES));
}

/** The level that these bytes begin with, low four bits first. Undefined if they hold anything else. */
export function rowsIn(bytes: Uint8Array): string[] | undefined {
  const tiles: (string | undefined)[] = [];
  for (const byte of bytes.subarray(0, MAP_BYTES)) tiles.push(DIGIT_TILES[byte & 15], DIGIT_TILES[byte >> 4]);
  return areTiles(tiles) && hasOneRunner(tiles) ? rowsOf(tiles, DEFAULT_SIZE.width) : undefined;
}

/** A few small numbers in an empty sector pass `rowsIn`, but make no floor. */
export const isConvincing = (rows: readonly string[] = []): boolean =>
  rows.some((row) => row.includes("$")) && rows.some((row) => /[#@H-]{4}/.test(row));

/** Throws an `InputError` for a disk of something else. */
export function checkHasLevels(maps: readonly (readonly string[] | undefined)[], computer: string): void {
  if (maps.some(isConvincing)) return;
  throw new InputError(
    `This ${computer} disk image has no Lode Runner levels; it holds something else, or is packed or damaged.`,
  );
}
