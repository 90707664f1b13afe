import { readFileSync } from "node:fs";
import { importLevels } from "../../../../src/formats/import-levels.ts";
import { runnerFormat } from "../../../../src/formats/runner/format.ts";

/** The quoted samples end in `.txt`, which keeps the formatter and the compiler away from them. */
export const sample = (name) =>
  readFileSync(new URL(`samples/${/\.js(on)?$/.test(name) ? `${name}.txt` : name}`, import.meta.url));

export const sampleText = (name) => sample(name).toString();

/** The level that every sample holds, cut or padded to its format's size. */
export const REFERENCE = sampleText("reference.txt").trim().split("\n").slice(1);

/** The reference level, told apart by a brick in its top row. */
export const marked = (x) => REFERENCE.with(0, `${".".repeat(x)}#${REFERENCE[0].slice(x + 1)}`);

export const open = (content, name = "") => importLevels(runnerFormat, name, Buffer.from(content));

export const mapsOf = ({ entries }) => entries.map(({ level }) => level.rows);

export const digitsOf = (rows) => [...rows.join("")].map((tile) => ".#@H-XS$0&".indexOf(tile));

/** As a disk holds a level. */
export function packed(rows) {
  const digits = digitsOf(rows);
  return Buffer.from(Array.from({ length: 224 }, (_, at) => digits[2 * at] + 16 * digits[2 * at + 1]));
}
