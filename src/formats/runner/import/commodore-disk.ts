/** Lode Runner and Championship Lode Runner disks for the Commodore 64. */
import type { RunnerLevel } from "../../../components/runner.ts";
import type { LevelFile, SourceFile } from "../../level-format.ts";
import { COMMODORE_SIZES } from "./disk-sizes.ts";
import { entryOf } from "./entries.ts";
import { checkHasLevels, isConvincing, rowsIn, sectorsFrom } from "./sectors.ts";

const FIRST_SECTOR = 0x2a00;

const mapsIn = (disk: Uint8Array): string[][] =>
  sectorsFrom(disk, FIRST_SECTOR)
    .map((sector) => rowsIn(sector.subarray(1)))
    .filter((rows) => rows !== undefined);

export function read({ bytes }: SourceFile): LevelFile<RunnerLevel> {
  const disk = bytes.subarray(0, COMMODORE_SIZES[0]);
  // A Championship disk has every byte inverted.
  const [plain, inverted] = [disk, disk.map((byte) => ~byte)].map(mapsIn);
  const maps = inverted.filter(isConvincing).length > plain.filter(isConvincing).length ? inverted : plain;
  checkHasLevels(maps, "Commodore 64");
  return { entries: maps.map((rows) => entryOf({ name: "", rules: "1983", rows })), problems: [] };
}
