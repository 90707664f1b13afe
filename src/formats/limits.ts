/** How much one level file may hold. */
import { InputError } from "../engine/input-error.ts";

const MB = 1024 * 1024;

export const MAX_FILE_BYTES = 2 * MB;
export const MAX_LEVELS = 2000;

export interface Limits {
  readonly bytes: number;
  readonly levels: number;
  /** Every line takes memory to read, however short it is. */
  readonly lines: number;
}

const FILE_LIMITS: Limits = { bytes: MAX_FILE_BYTES, levels: MAX_LEVELS, lines: 200 * MAX_LEVELS };

/** Room for a full pack of the largest levels, even if conflicts have left two versions of every one. */
export const EXPORT_LIMITS: Limits = { bytes: 320 * MB, levels: 2 * MAX_LEVELS, lines: Infinity };

/** The first line of every export. It is a comment in each game's format, so older releases pass over it. */
export const EXPORT_MARK = "; Exported from Gold Runner";

export const isExport = (text: string): boolean => text.startsWith(EXPORT_MARK);

/** The limits of the file that begins with this text. */
export const limitsOf = (text: string): Limits => (isExport(text) ? EXPORT_LIMITS : FILE_LIMITS);

const overLimit = (limit: string): InputError =>
  new InputError(`This file is over the limit of ${limit}; split it into smaller packs.`);

/** Throws an `InputError` if a file of this size is too large, so that it need not be read first. */
export function checkFileSize(bytes: number, limits = FILE_LIMITS): void {
  if (bytes > limits.bytes) throw overLimit(`${limits.bytes / MB} MB`);
}

/** Throws an `InputError` if a text has too many lines. */
export function checkLineCount(text: string): void {
  const { lines } = limitsOf(text);
  if (text.length <= lines) return;
  const ending = /\r{0,2}\n|[\r\u2028\u2029]/g;
  for (let count = 1; ending.test(text); count++) {
    if (count > lines) throw overLimit(`${lines.toLocaleString("en")} lines`);
  }
}

export const tooManyLevels = ({ levels }: Limits): InputError => overLimit(`${levels.toLocaleString("en")} levels`);
