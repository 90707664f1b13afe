/** Follows the size in force through a file. It comes first, since the size decides which lines are rows. */
import { DEFAULT_SIZE, type LevelSize, MAX_SIZE, MIN_SIZE } from "../../components/runner.ts";
import type { Problem } from "../level-format.ts";
import { readSizeComment, type SizeComment, sizeComment } from "./comments.ts";
import { warning } from "./heading.ts";
import { couldBeRow, kindOf, type Line } from "./lines.ts";
import { drawnSize, isAllowedSize, isDefaultSize, isSameSize, sizeText } from "./size.ts";
import { type CommentedLine, isInNamePlace, type SourceLine } from "./source.ts";

export interface SizedFile {
  readonly lines: readonly Line[];
  /** The numbers of the comment lines that are about size, and so are not names. */
  readonly sizeComments: ReadonlySet<number>;
  readonly problems: readonly Problem[];
}

interface Sizing {
  size: LevelSize;
  /** The line that stated it, until rows follow. */
  statedAt?: number;
  readonly sizeComments: Set<number>;
  readonly problems: Problem[];
}

/** The next unbroken rows, by the index of the first, and their size if they are even. */
interface RowsAhead {
  readonly first: number;
  readonly size: LevelSize | undefined;
}

function rowsAhead(lines: readonly CommentedLine[], from: number): RowsAhead {
  const isRow = (at: number): boolean => at < lines.length && couldBeRow(kindOf(lines[at].text, MAX_SIZE.width));
  let first = from;
  while (first < lines.length && !isRow(first)) first++;
  let end = first + 1;
  while (isRow(end) && lines[end].comments.length === 0) end++;
  return { first, size: drawnSize(lines.slice(first, end)) };
}

/** Levels are stored with a lone name above rows that fill the size in force, and that name may say anything. */
function isStoredName(comment: SourceLine, line: CommentedLine, drawn: LevelSize | undefined, sizing: Sizing): boolean {
  if (line.comments.length > 1 || !isInNamePlace(comment, line) || !isSameSize(sizing.size, drawn)) return false;
  return isDefaultSize(sizing.size) || sizing.statedAt !== undefined;
}

function unknownSize(line: number, { size }: Sizing): Problem {
  const range = `from ${sizeText(MIN_SIZE)} to ${sizeText(MAX_SIZE)}`;
  const message = `A size is columns by rows, ${range}, as in "; size: 32x22", so this stays ${sizeText(size)}.`;
  return warning("unknown-size", line, message);
}

function notTakenAsSize(line: number, meant: LevelSize): Problem {
  const fix = `to set it, write "${sizeComment(meant)}" and then a blank line`;
  return warning("near-directive", line, `This was not taken as a size, since the rows below do not match it; ${fix}.`);
}

/** A near miss counts only if the rows bear it out. Bare numbers that do not are a name like any other. */
function apply(
  { form, size }: SizeComment,
  line: number,
  isName: boolean,
  drawn: LevelSize | undefined,
  sizing: Sizing,
): void {
  if (!size || !isAllowedSize(size)) {
    if (form !== "bare") sizing.problems.push(unknownSize(line, sizing));
    if (size && form === "directive" && !isName) sizing.sizeComments.add(line);
  } else if (!isName && (form === "directive" || isSameSize(size, drawn))) {
    sizing.size = size;
    sizing.statedAt = line;
    sizing.sizeComments.add(line);
  } else if (form !== "bare" && !isSameSize(size, sizing.size)) {
    sizing.problems.push(notTakenAsSize(line, size));
  }
}

/** Gives each line the size in force, and sorts it by what it then seems to be. */
export function sortLines(source: readonly CommentedLine[]): SizedFile {
  const sizing: Sizing = { size: DEFAULT_SIZE, sizeComments: new Set(), problems: [] };
  const lines: Line[] = [];
  let ahead: RowsAhead | undefined;
  source.forEach((line, index) => {
    const { number, text, comments } = line;
    for (const comment of comments) {
      const said = readSizeComment(comment.text);
      if (!said) continue;
      if (!ahead || ahead.first < index) ahead = rowsAhead(source, index);
      apply(said, comment.number, isStoredName(comment, line, ahead.size, sizing), ahead.size, sizing);
    }
    const kind = kindOf(text, sizing.size.width, lines.at(-1)?.kind);
    if (kind === "row") sizing.statedAt = undefined;
    lines.push({ number, text, comments, kind, size: sizing.size });
  });
  if (sizing.statedAt !== undefined) {
    const message = "No level follows this size; put it above the levels that it is for.";
    sizing.problems.push(warning("near-directive", sizing.statedAt, message));
  }
  return { lines, sizeComments: sizing.sizeComments, problems: sizing.problems };
}
