import type { Level } from "../engine/game.ts";
import { InputError } from "../engine/input-error.ts";
import { isError, type LevelFile, type LevelFormat, type Problem } from "./level-format.ts";
import { checkFileSize, checkLineCount, limitsOf, tooManyLevels } from "./limits.ts";
import { MAX_FILE_PROBLEMS, MAX_LEVEL_PROBLEMS, shortened } from "./problem-caps.ts";
import { finish, type Steps } from "./steps.ts";
import { decodeText, HEAD_LENGTH, limitsOfBytes } from "./text-file.ts";

export function* inspectInSteps<L extends Level>(
  format: LevelFormat<L>,
  source: Uint8Array | string,
): Steps<LevelFile<L>> {
  const text = decodeText(typeof source === "string" ? new TextEncoder().encode(source) : source);
  checkLineCount(text);
  return withinLimits(format.readInSteps ? yield* format.readInSteps(text) : format.read(text), text);
}

/** Like `readLevels`, but gives a file with no level in it back with its problems, for a checker to list. */
export function inspectLevels<L extends Level>(format: LevelFormat<L>, source: Uint8Array | string): LevelFile<L> {
  return finish(inspectInSteps(format, source));
}

/** Refuses a file of too many levels, and shortens its lists of problems. */
export function withinLimits<L extends Level>(file: LevelFile<L>, text: string): LevelFile<L> {
  const limits = limitsOf(text);
  if (file.isOverLimit || file.entries.length > limits.levels) throw tooManyLevels(limits);
  return {
    ...file,
    entries: file.entries.map((entry) => ({ ...entry, problems: shortened(entry.problems, MAX_LEVEL_PROBLEMS) })),
    problems: shortened(file.problems, MAX_FILE_PROBLEMS),
  };
}

/** Names the likeliest reason that a file gave no level. */
export function whyNoLevels(problems: readonly Problem[]): string {
  const cause =
    problems.find(isError) ?? problems.find(({ code }) => code === "unknown-size" || code === "short-level");
  if (!cause) return "No level was found: nothing here looks like the rows of a level for this game.";
  const place = cause.line === undefined ? "" : ` (line ${cause.line})`;
  return `No level was found${place}: ${cause.message.replace(/^\p{Lu}(?!\p{Lu})/u, (first) => first.toLowerCase())}`;
}

/** Throws an `InputError` if a file gave no level. */
export function withLevels<L extends Level>(file: LevelFile<L>): LevelFile<L> {
  if (file.entries.length === 0) throw new InputError(whyNoLevels(file.problems));
  return file;
}

/** Reads a game's own format. Throws an `InputError` if there is no level, or the file is over its limits. */
export function readLevels<L extends Level>(format: LevelFormat<L>, source: Uint8Array | string): LevelFile<L> {
  return withLevels(inspectLevels(format, source));
}

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  try {
    return new Uint8Array(await blob.arrayBuffer());
  } catch {
    throw new InputError("This could not be opened; choose a file, not a folder.");
  }
}

/** A file that is too large is refused from its first bytes. */
export async function bytesWithinLimit(blob: Blob): Promise<Uint8Array> {
  checkFileSize(blob.size, limitsOfBytes(await bytesOf(blob.slice(0, HEAD_LENGTH))));
  return bytesOf(blob);
}

/** `readLevels` for a chosen or dropped file. */
export async function readLevelFile<L extends Level>(format: LevelFormat<L>, blob: Blob): Promise<LevelFile<L>> {
  return readLevels(format, await bytesWithinLimit(blob));
}
