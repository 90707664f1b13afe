/** How much one level file may hold. */
import { InputError } from "../engine/input-error.ts";

const MB = 1024 * 1024;

export const MAX_FILE_BYTES = 2 * MB;
export const MAX_LEVELS = 2000;

export interface Limits {
  readonly bytes: number;
  readonly levels: number;
}

const FILE_LIMITS: Limits = { bytes: MAX_FILE_BYTES, levels: MAX_LEVELS };

/** Room for a full pack of the largest levels, even if conflicts have left two versions of every one. */
export const EXPORT_LIMITS: Limits = { bytes: 320 * MB, levels: 2 * MAX_LEVELS };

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

export const tooManyLevels = ({ levels }: Limits): InputError => overLimit(`${levels.toLocaleString("en")} levels`);
