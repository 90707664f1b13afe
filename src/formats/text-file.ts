import { InputError } from "../engine/input-error.ts";
import { checkFileSize, type Limits, limitsOf } from "./limits.ts";

export { checkFileSize, MAX_FILE_BYTES, MAX_LEVELS } from "./limits.ts";
export { splitLines } from "./split-lines.ts";

const SAVE_AS_TEXT = "open it and use Save As to make a plain text (.txt) file";
const TYPE_AS_TEXT = "type the levels in a text editor and save them as plain text (.txt)";

/** Documents that are made of readable characters, by how they begin. */
const MARKUP_KINDS: readonly (readonly [RegExp, string])[] = [
  [/^\s*\{\\rtf/, `This is a Rich Text (RTF) document; ${SAVE_AS_TEXT}.`],
  [/^%PDF-/, `This is a PDF document; ${TYPE_AS_TEXT}.`],
  [/^\s*<(!doctype html|html)/i, `This is a web page; copy the levels from it and save them as plain text (.txt).`],
];

/** Binary files, by their first bytes read as Latin-1. */
const BINARY_KINDS: readonly (readonly [RegExp, string])[] = [
  [/^(\xd0\xcf|PK.*(word\/|\[Content_Types]|opendocument))/s, `This is a Word or other office file; ${SAVE_AS_TEXT}.`],
  [/^PK/, "This is a zip archive or a Word file; unpack it, or save the levels as plain text (.txt)."],
  [
    /^(\x89PNG|\xff\xd8\xff|GIF8|BM|II\*|MM.\*|RIFF.{4}WEBP|.{4}ftyp(hei|avi|mif))/s,
    `This is a picture; ${TYPE_AS_TEXT}.`,
  ],
];

/** Enough of a file to tell what it is. */
export const HEAD_LENGTH = 512;

/** Windows-1252 from 0x80 to 0x9f, where it differs from Latin-1. Node 20's decoder gets these wrong. */
const WINDOWS_EXTRAS = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

/** Levels are mostly ASCII, so UTF-16 with no byte order mark shows as a zero in every other byte. */
function utf16Order(head: Uint8Array): string | undefined {
  if (head[0] === 0xff && head[1] === 0xfe) return "utf-16le";
  if (head[0] === 0xfe && head[1] === 0xff) return "utf-16be";
  const zeros = (parity: number): number => head.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const excess = zeros(1) - zeros(0);
  if (Math.abs(excess) <= head.length / 4) return undefined;
  return excess > 0 ? "utf-16le" : "utf-16be";
}

/** Any bytes as text, in whichever of the everyday encodings they seem to be. */
export function decodeBytes(bytes: Uint8Array): string {
  const order = utf16Order(bytes.subarray(0, HEAD_LENGTH));
  // An odd last byte, such as the Ctrl-Z that `copy` adds, is no character: streaming leaves it unread.
  if (order) return new TextDecoder(order).decode(bytes, { stream: true });
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const hasUtf8Mark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    const text = new TextDecoder(hasUtf8Mark ? "utf-8" : "windows-1252").decode(bytes);
    return text.replace(/[\x80-\x9f]/g, (character) => WINDOWS_EXTRAS[character.charCodeAt(0) - 0x80]);
  }
}

/** The limits of the file that begins with these bytes. */
export const limitsOfBytes = (bytes: Uint8Array): Limits => limitsOf(decodeBytes(bytes.subarray(0, HEAD_LENGTH)));

/** One stray control character is a typing slip, for the reader to point at. Several mean that it is not text. */
export function looksBinary(text: string): boolean {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is being counted
  return (text.slice(0, HEAD_LENGTH).match(/[\0-\x08\x0e-\x19\x1c-\x1f]/g)?.length ?? 0) > 2;
}

function kindOf(kinds: typeof MARKUP_KINDS, head: string): string | undefined {
  return kinds.find(([signature]) => signature.test(head))?.[1];
}

/** The first bytes as Latin-1, for matching signatures. */
export const headOf = (bytes: Uint8Array): string => String.fromCharCode(...bytes.subarray(0, HEAD_LENGTH));

/** Says what a document, picture or archive is, given its bytes and what `decodeBytes` made of them. */
export function whyNotPlainText(bytes: Uint8Array, text: string): string | undefined {
  const markup = kindOf(MARKUP_KINDS, text.slice(0, HEAD_LENGTH));
  return markup ?? (looksBinary(text) ? kindOf(BINARY_KINDS, headOf(bytes)) : undefined);
}

/** The text of a file in UTF-8, UTF-16 or Windows-1252. Throws an `InputError` that says what any other file is. */
export function decodeText(bytes: Uint8Array): string {
  checkFileSize(bytes.length, limitsOfBytes(bytes));
  const text = decodeBytes(bytes);
  const refusal = whyNotPlainText(bytes, text);
  if (refusal) throw new InputError(refusal);
  if (looksBinary(text)) throw new InputError(`This is not a text file; ${TYPE_AS_TEXT}.`);
  if (!/[^\s\p{Cc}]/u.test(text)) throw new InputError(`This file is empty; ${TYPE_AS_TEXT}.`);
  return text;
}
