import { createReadStream } from "node:fs";
import { writeFile } from "node:fs/promises";
import { getSystemErrorMap } from "node:util";
import { InputError } from "../engine/input-error.ts";
import { MAX_FILE_BYTES } from "../formats/limits.ts";
import { HEAD_LENGTH, limitsOfBytes } from "../formats/text-file.ts";

/** Why a system call failed, in plain words. */
export function causeOf(error: unknown): string {
  const { code, errno = 0, message } = error as NodeJS.ErrnoException;
  if (code === "EISDIR") return "it is a folder";
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** Stops just past the file's limit, which is enough to have one of any size refused. A pipe has no size to ask for. */
export async function readLevelBytes(path: string): Promise<Uint8Array> {
  try {
    const chunks: Buffer[] = [];
    let length = 0;
    for await (const chunk of createReadStream(path)) {
      chunks.push(chunk);
      length += chunk.length;
      if (length > MAX_FILE_BYTES && length > limitsOfBytes(Buffer.concat(chunks, HEAD_LENGTH)).bytes) break;
    }
    return Buffer.concat(chunks);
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
