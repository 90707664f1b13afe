/** The way in for every level file, of ours or another program's, in the app and the command alike. */
import type { Clock } from "../engine/clock.ts";
import type { Level } from "../engine/game.ts";
import { InputError } from "../engine/input-error.ts";
import type { LevelFile, LevelFormat, SourceFile } from "./level-format.ts";
import { checkFileSize, checkLineCount, isExport, MAX_FILE_BYTES } from "./limits.ts";
import { inspectInSteps, withinLimits, withLevels } from "./read-levels.ts";
import { plainText } from "./split-lines.ts";
import { finishInSlices } from "./steps.ts";
import { decodeBytes, limitsOfBytes, looksBinary } from "./text-file.ts";
import { whyUnsupported } from "./unsupported.ts";

function sourceFile(name: string, bytes: Uint8Array): SourceFile {
  const text = decodeBytes(bytes);
  checkLineCount(text);
  return { name, bytes, text: plainText(text), isBinary: looksBinary(text) };
}

/**
 * Reads a file in whichever format it has. One with no level comes back with its problems, for a checker to list.
 * Throws an `InputError` if it is unreadable, of a kind that is not read, or over its limits. Given a clock, it
 * rests during long work.
 */
export async function inspectFile<L extends Level>(
  format: LevelFormat<L>,
  name: string,
  bytes: Uint8Array,
  clock?: Clock,
): Promise<LevelFile<L>> {
  checkFileSize(bytes.length, limitsOfBytes(bytes));
  // An export may be huge, and is not copied in order to be recognised.
  if (bytes.length > MAX_FILE_BYTES) return finishInSlices(inspectInSteps(format, bytes), clock);
  const file = sourceFile(name, bytes);
  const refusal = whyUnsupported(file);
  if (refusal) throw new InputError(refusal);
  const importer = isExport(file.text) ? undefined : format.importers?.find((one) => one.recognises(file));
  if (importer) {
    const reading = (await importer.load()).read(file);
    const found = "entries" in reading ? reading : await finishInSlices(reading, clock);
    return withinLimits({ ...found, formatNames: [importer.name] }, "");
  }
  const found = await finishInSlices(inspectInSteps(format, bytes), clock);
  return format.secondLook?.(file, found) ?? found;
}

/** Like `inspectFile`, but a file with no level is an error. */
export async function importLevels<L extends Level>(
  format: LevelFormat<L>,
  name: string,
  bytes: Uint8Array,
  clock?: Clock,
): Promise<LevelFile<L>> {
  return withLevels(await inspectFile(format, name, bytes, clock));
}
