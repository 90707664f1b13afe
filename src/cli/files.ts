import { createReadStream } from "node:fs";
import { writeFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";
import { InputError } from "../engine/input-error.ts";
import { MAX_FILE_BYTES } from "../formats/text-file.ts";

/** Why a system call failed, in plain words. */
export function causeOf(error: unknown): string {
  const { code, errno = 0, message } = error as NodeJS.ErrnoException;
  if (code === "EISDIR") return "it is a folder";
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** Stops one byte past the limit, which is enough to have a file of any size refused. */
export async function readLevelBytes(path: string): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(path, { end: MAX_FILE_BYTES }));
  } catch (error) {
    throw new InputError(`Cannot read "${path}": ${causeOf(error)}.`);
  }
}

export async function writeBytes(path: string, bytes: Uint8Array): Promise<void> {
  try {
    await writeFile(path, bytes);
  } catch (error) {
    throw new InputError(`Cannot write "${path}": ${causeOf(error)}.`);
  }
}
