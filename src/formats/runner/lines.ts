import { DEFAULT_SIZE } from "../../components/runner.ts";
import { splitLines } from "../text-file.ts";
import { tilesFor } from "./rows.ts";

/** A `doubtful` line could be a mistyped row or a heading, and `spaces` an empty row or a gap. */
export type LineKind = "empty" | "spaces" | "row" | "doubtful" | "prose" | "fence";

export interface SourceLine {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

export interface Line extends SourceLine {
  readonly kind: LineKind;
  /** The comments just above it. */
  readonly comments: readonly SourceLine[];
}

/** Letters that are not all one, nor all tiles or slips for them. */
const isWord = (letters: string): boolean => /[^hsxo]/i.test(letters) && new Set(letters).size > 1;

function kindOf(text: string, previous: LineKind | undefined): LineKind {
  if (text === "") return "empty";
  const start = text.trim().slice(0, DEFAULT_SIZE.width);
  if (start === "") return "spaces";
  if (/^(```|~~~(?!~))/.test(start)) return "fence";
  // Dashes alone may be the rule under a title.
  if (/^-+$/.test(start) && (previous === "prose" || text.trim().length !== DEFAULT_SIZE.width)) return "doubtful";
  if (/^[.#@H\-S$X&0 ]+$/.test(start)) return "row";
  const marks = [...start.replace(/\s/g, "")];
  const mostlyUnknown = marks.filter((mark) => tilesFor(mark) === undefined).length * 2 >= marks.length;
  const hasWord = start.match(/\p{L}{2,}/gu)?.some(isWord) ?? false;
  if (mostlyUnknown && hasWord) return "prose";
  return mostlyUnknown || hasWord ? "doubtful" : "row";
}

/** Sorts a file's lines by what they seem to be. The last is always an empty one, to hold any closing comments. */
export function sortLines(text: string): Line[] {
  const lines: Line[] = [];
  let comments: SourceLine[] = [];
  [...splitLines(text), ""].forEach((line, index) => {
    if (line.trimStart().startsWith(";")) {
      comments.push({ number: index + 1, text: line });
    } else {
      lines.push({ number: index + 1, text: line, kind: kindOf(line, lines.at(-1)?.kind), comments });
      comments = [];
    }
  });
  return lines;
}
