import * as v from "valibot";
import { InputError } from "../engine/input-error.ts";
import { hashText } from "./hash.ts";

export interface SharedLevel {
  readonly game: string;
  /** One level, as its game's format writes it. */
  readonly levelText: string;
  readonly run?: { readonly rulesVersion: number; readonly seed: number; readonly moves: string };
}

// A token is `VERSION-BODY` then a checksum of both. The body is deflated JSON in URL-safe base 64.
// The checksum is in hex, so a token never ends in a mark that a chat app would take for punctuation.
const VERSION = 1;
const CHECKSUM_LENGTH = 8;

/** The most that a link may hold once it is decompressed. */
export const MAX_LINK_BYTES = 256 * 1024;
const MAX_TOKEN_LENGTH = MAX_LINK_BYTES * 2;

/** Eight hex digits in a row are rare in base 64, and each place tried costs a hash of the whole token. */
const MAX_ENDS_TRIED = 32;

/** A stream inflates a whole chunk before it can be stopped, so chunks are kept small. */
const CHUNK_BYTES = 1024;

const DAMAGED = "This link was cut off or altered on the way; ask for it to be sent again, and copy all of it.";
const TOO_NEW = "This link was made by a newer version of the game; update the game, then open it again.";
const TOO_LARGE = `This is too large for a link, which holds ${MAX_LINK_BYTES / 1024} KB at most; share it as a file.`;

const Integer = v.pipe(v.number(), v.safeInteger());
const Body = v.tuple([v.string(), v.string(), v.optional(v.tuple([Integer, Integer, v.string()]))]);

type Bytes = Uint8Array<ArrayBuffer>;

const checksum = (text: string): string => hashText(text).slice(-CHECKSUM_LENGTH);

function toBase64Url(bytes: Bytes): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string): Bytes {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
}

/** Runs bytes through a stream, and gives up as soon as too many have come out. */
async function transform(input: Bytes, stream: CompressionStream | DecompressionStream): Promise<Bytes> {
  const source = new ReadableStream<BufferSource>({
    start(controller) {
      for (let at = 0; at < input.length; at += CHUNK_BYTES) controller.enqueue(input.subarray(at, at + CHUNK_BYTES));
      controller.close();
    },
  });
  const reader = source.pipeThrough(stream).getReader();
  const output = new Uint8Array(MAX_LINK_BYTES);
  let length = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    if (length + chunk.value.length > MAX_LINK_BYTES) {
      await reader.cancel();
      throw new InputError(TOO_LARGE);
    }
    output.set(chunk.value, length);
    length += chunk.value.length;
  }
  return output.subarray(0, length);
}

/** Makes the token for a link's fragment. Throws an `InputError` if `decodeLink` would refuse it as too large. */
export async function encodeLink({ game, levelText, run }: SharedLevel): Promise<string> {
  const body = run ? [game, levelText, [run.rulesVersion, run.seed, run.moves]] : [game, levelText];
  const json = new TextEncoder().encode(JSON.stringify(body));
  if (json.length > MAX_LINK_BYTES) throw new InputError(TOO_LARGE);
  const text = `${VERSION}-${toBase64Url(await transform(json, new CompressionStream("deflate-raw")))}`;
  return text + checksum(text);
}

function isSealed(token: string): boolean {
  return token.slice(-CHECKSUM_LENGTH) === checksum(token.slice(0, -CHECKSUM_LENGTH));
}

/** The token that a text begins with, even if it is wrapped over lines or has words stuck to it: its checksum ends it. */
function sealedTokenAt(text: string): string | undefined {
  const run = /^\d+-[\w-]+/.exec(text.replace(/[\s\p{Cf}\\]|^>+/gmu, ""))?.[0] ?? "";
  const ends = Array.from(run.matchAll(/(?<=[\da-f]{8})/g), ({ index }) => index);
  const end = ends.slice(-MAX_ENDS_TRIED).find((at) => isSealed(run.slice(0, at)));
  return end === undefined ? undefined : run.slice(0, end);
}

/**
 * The token in a pasted share link, or a token without what a chat or mail app has added to it. The token of a damaged
 * link is given as it is, for `decodeLink` to refuse with the reason.
 */
export function tokenIn(text: string): string | undefined {
  const plain = text.replace(/%([0-7][\da-f])/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  const inLink = /#\/shared\/(.*)/s.exec(plain)?.[1];
  const rest = (inLink ?? plain.replace(/^\W+/, "")).slice(0, MAX_TOKEN_LENGTH + 1);
  return sealedTokenAt(rest) ?? (inLink ? /^[\w-]+/.exec(rest)?.[0] : undefined);
}

/** Throws an `InputError` for a token that is cut off, altered, too large or from a newer version. */
export async function decodeLink(received: string): Promise<SharedLevel> {
  const token = tokenIn(received) ?? received;
  if (token.length > MAX_TOKEN_LENGTH) throw new InputError(TOO_LARGE);
  if (Number(/^(\d+)-/.exec(token)?.[1]) > VERSION) throw new InputError(TOO_NEW);
  const prefix = `${VERSION}-`;
  const text = token.slice(0, -CHECKSUM_LENGTH);
  if (!text.startsWith(prefix) || !isSealed(token)) throw new InputError(DAMAGED);
  const inflate = new DecompressionStream("deflate-raw");
  try {
    const json = await transform(fromBase64Url(text.slice(prefix.length)), inflate);
    const [game, levelText, run] = v.parse(Body, JSON.parse(new TextDecoder().decode(json)));
    return { game, levelText, ...(run && { run: { rulesVersion: run[0], seed: run[1], moves: run[2] } }) };
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(DAMAGED);
  }
}
