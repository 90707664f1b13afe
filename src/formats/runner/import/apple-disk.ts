/** Lode Runner and Championship Lode Runner disks for the Apple II, in DOS order. */
import type { RunnerLevel } from "../../../components/runner.ts";
import type { LevelFile, SourceFile } from "../../level-format.ts";
import { type Naming, readName, UNNAMED } from "../../name.ts";
import { entryOf } from "./entries.ts";
import { checkHasLevels, rowsIn, sectorsFrom } from "./sectors.ts";

const FIRST_SLOT = 0x3000;
/** The rest of the disk has stray copies. */
const SLOTS = 150;
const NAME_START = 226;

function nameIn(slot: Uint8Array): Naming {
  const text = String.fromCharCode(...slot.subarray(NAME_START).map((byte) => byte & 0x7f));
  return readName(text.split("\0")[0]);
}

export function read({ bytes }: SourceFile): LevelFile<RunnerLevel> {
  const slots = sectorsFrom(bytes, FIRST_SLOT).slice(0, SLOTS);
  const names = slots.map(nameIn);
  // A Championship disk's levels end where their names do.
  const isNamed = names[0].name !== "";
  const end = isNamed ? names.findIndex(({ name }) => name === "") : -1;
  const maps = slots.slice(0, end < 0 ? SLOTS : end).map(rowsIn);
  checkHasLevels(maps, "Apple II");
  const entries = maps.flatMap((rows, index) => {
    const { name, isNameCut } = isNamed ? names[index] : UNNAMED;
    return rows ? { ...entryOf({ name, rules: "1983", rows }), isNameCut } : [];
  });
  return { entries, problems: [] };
}
