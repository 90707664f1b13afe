/** A binary file that is the size of no disk. It is only ever refused, but one that was a disk is told so. */
import { InputError } from "../../../engine/input-error.ts";
import type { SourceFile } from "../../level-format.ts";
import { APPLE_BYTES, COMMODORE_SIZES } from "./disk-sizes.ts";
import { isConvincing, rowsIn, sectorsFrom } from "./sectors.ts";

const grouped = (count: number): string => count.toLocaleString("en");

function holdsLevel(bytes: Uint8Array): boolean {
  const sectors = sectorsFrom(bytes.subarray(0, COMMODORE_SIZES[0]), 0).map((sector) => sector.subarray(1));
  return sectors.some((sector) => isConvincing(rowsIn(sector)) || isConvincing(rowsIn(sector.map((byte) => ~byte))));
}

export function read({ name, bytes }: SourceFile): never {
  if (!/\.(dsk|do|d64)$/i.test(name) && !holdsLevel(bytes)) {
    throw new InputError(
      "This is not a text file, nor any kind that can be read; save the levels as plain text (.txt).",
    );
  }
  const sizes = `an Apple II disk has ${grouped(APPLE_BYTES)} and a Commodore 64 disk ${grouped(COMMODORE_SIZES[0])}`;
  throw new InputError(
    `This disk image is cut off, damaged or for another computer: it has ${grouped(bytes.length)} bytes, where ${sizes}.`,
  );
}
