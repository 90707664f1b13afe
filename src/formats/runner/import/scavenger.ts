/** XScavenger's `levels.scl`: a table of offsets and lengths, then the maps. */
import type { RunnerLevel } from "../../../components/runner.ts";
import { InputError } from "../../../engine/input-error.ts";
import type { LevelEntry, LevelFile, Problem, SourceFile } from "../../level-format.ts";
import { MAX_LEVELS } from "../../limits.ts";
import { areTiles, DIGIT_TILES, damaged, entryOf, hasOneRunner, rowsOf } from "./entries.ts";

const WIDTH = 24;
const MAP_BYTES = 180;
const TABLE_START = 8;
/** An offset and a length. A level has two entries: its map, and a recording. */
const ENTRY_BYTES = 8;
const TILES = `${DIGIT_TILES}#$`;

/** The rows, or what is wrong with them. */
function readMap(map: Uint8Array): string[] | string {
  if (map.length < MAP_BYTES) return "lies past the end of the file";
  const tiles: (string | undefined)[] = [];
  for (const byte of map) tiles.push(TILES[byte >> 4], TILES[byte & 15]);
  if (!areTiles(tiles)) return "has a value that is no tile";
  return hasOneRunner(tiles) ? rowsOf(tiles, WIDTH) : "does not have exactly one runner";
}

export function read({ bytes }: SourceFile): LevelFile<RunnerLevel> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const tableEnd = bytes.length < TABLE_START ? Infinity : TABLE_START + view.getUint32(4) * ENTRY_BYTES;
  if (tableEnd > bytes.length) {
    throw new InputError("This XScavenger file is cut off or damaged: it ends inside its list of levels.");
  }
  const entries: LevelEntry<RunnerLevel>[] = [];
  const problems: Problem[] = [];
  for (let at = TABLE_START, number = 1; at < tableEnd; at += 2 * ENTRY_BYTES, number++) {
    const [offset, length] = [view.getUint32(at), view.getUint32(at + 4)];
    if (length === 0) continue;
    if (entries.length + problems.length === MAX_LEVELS) return { entries, problems, isOverLimit: true };
    const isListedWell = length === MAP_BYTES && offset >= tableEnd;
    const rows = isListedWell ? readMap(bytes.subarray(offset, offset + length)) : "has a wrong offset or length";
    if (typeof rows === "string") problems.push(damaged(number, rows));
    else entries.push(entryOf({ name: "", rules: "classic", rows }));
  }
  if (entries.length + problems.length === 0) throw new InputError("This XScavenger file has no levels in it.");
  return { entries, problems };
}
