/** Files that no game reads, so that each can be refused by name. */
import type { SourceFile } from "./level-format.ts";
import { headOf, whyNotPlainText } from "./text-file.ts";

interface Kind {
  readonly message: string;
  /** Of the file's name. It counts only for a binary file, since levels may be saved under any name. */
  readonly ending?: RegExp;
  /** Of its first bytes, read as Latin-1. */
  readonly signature?: RegExp;
  readonly size?: number;
}

const image = (kind: string, instead: string): string =>
  `This is ${kind}, which cannot be read; convert it to ${instead}.`;
const appleImage = (kind: string): string => image(`an Apple II disk image in ${kind}`, "a .dsk file in DOS order");
const commodoreImage = (kind: string): string => image(`a Commodore ${kind}`, "a .d64 disk image");

const BINARY_KINDS: readonly Kind[] = [
  { message: appleImage("WOZ form (.woz)"), ending: /\.woz$/, signature: /^WOZ\d/ },
  { message: appleImage("2MG form (.2mg)"), ending: /\.2i?mg$/, signature: /^2IMG/ },
  { message: appleImage("nibble form (.nib)"), ending: /\.nib$/, size: 232_960 },
  { message: appleImage("ProDOS order (.po)"), ending: /\.po$/ },
  { message: commodoreImage("tape image (.t64 or .tap)"), ending: /\.t64$/, signature: /^C64S?[ -]tape/i },
  { message: commodoreImage("raw disk image (.g64)"), ending: /\.g64$/, signature: /^GCR-15/ },
  { message: commodoreImage("1571 or 1581 disk image"), ending: /\.d[78]1$/ },
  { message: commodoreImage("program or cartridge"), ending: /\.(prg|crt)$/, signature: /^C64 CARTRIDGE/ },
  { message: "This is an Atari disk image (.atr), which cannot be read.", ending: /\.at[rx]$/ },
  {
    message: "This is a puzzle file of Sierra's Lode Runner: The Legend Returns (.pzl), which cannot be read.",
    ending: /\.pzl$/,
  },
  {
    message: "This is a compressed archive (gzip, 7z or RAR); unpack it, and choose the files inside.",
    signature: /^(.\x8b|7z\xbc\xaf|Rar!)/,
  },
];

const SOKOSOLVE = "This is a SokoSolve library (.ssx), which cannot be read; export it from SokoSolve as .xsb.";

/** Sokoban on other tilings, by the file's ending. Nothing in the text tells the last two from square boards. */
const VARIANTS: Readonly<Record<string, RegExp>> = {
  Hexoban: /\.(hsb|sokohex)$/,
  Trioban: /\.(tsb|sokotri)$/,
  Octoban: /\.osb$/,
};

/** A nibble image has no control characters, but neither has it any lines. */
export const isNotText = ({ isBinary, text }: SourceFile): boolean =>
  isBinary || text.includes("\0") || !text.includes("\n");

/** Says what a file is, if it is of a kind that is known and not read. */
export function whyUnsupported(file: SourceFile): string | undefined {
  const { bytes, text } = file;
  const refusal = whyNotPlainText(bytes, text);
  if (refusal) return refusal;
  const name = file.name.toLowerCase();
  if (/^\s*</.test(text) && (name.endsWith(".ssx") || text.includes("<SokobanLibrary"))) return SOKOSOLVE;
  const variant = Object.keys(VARIANTS).find((kind) => VARIANTS[kind].test(name));
  if (variant) return `This file is for ${variant}, a Sokoban that is not made of squares, which cannot be played.`;
  if (!isNotText(file)) return undefined;
  const head = headOf(bytes);
  return BINARY_KINDS.find(
    ({ ending, signature, size }) => ending?.test(name) || signature?.test(head) || size === bytes.length,
  )?.message;
}
