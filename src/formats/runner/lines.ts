import type { LevelSize } from "../../components/runner.ts";
import { tilesFor } from "./rows.ts";
import type { CommentedLine } from "./source.ts";

/** A `doubtful` line could be a mistyped row or a heading, and `spaces` an empty row or a gap. */
export type LineKind = "empty" | "spaces" | "row" | "doubtful" | "prose" | "fence";

export interface Line extends CommentedLine {
  readonly kind: LineKind;
  /** Of a level that begins here. */
  readonly size: LevelSize;
}

export const couldBeRow = (kind: LineKind): boolean => kind === "row" || kind === "doubtful";

/** Letters that are not all one, nor all tiles or slips for them. */
const isWord = (letters: string): boolean => /[^hsxo]/i.test(letters) && new Set(letters).size > 1;

/** What a line seems to be, among levels of some width. */
export function kindOf(text: string, width: number, previous?: LineKind): LineKind {
  if (text === "") return "empty";
  const start = text.trim().slice(0, width);
  if (start === "") return "spaces";
  if (/^(```|~~~(?!~))/.test(start)) return "fence";
  // Dashes alone may be the rule under a title.
  if (/^-+$/.test(start) && (previous === "prose" || text.trim().length !== width)) return "doubtful";
  if (/^[.#@H\-S$X&0 ]+$/.test(start)) return "row";
  const marks = [...start.replace(/\s/g, "")];
  const mostlyUnknown = marks.filter((mark) => tilesFor(mark) === undefined).length * 2 >= marks.length;
  const hasWord = start.match(/\p{L}{2,}/gu)?.some(isWord) ?? false;
  if (mostlyUnknown && hasWord) return "prose";
  return mostlyUnknown || hasWord ? "doubtful" : "row";
}
