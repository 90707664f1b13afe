/** Finds the titles of a collection and its boards among the notes and prose around them. */
import type { PitsLevel } from "../../components/pits.ts";
import type { LevelFile } from "../level-format.ts";
import type { Steps } from "../steps.ts";

/** Longer than this, a line is prose and not a title. */
const MAX_TITLE_LENGTH = 80;

/** Stands for a solution or a saved game. */
export const MOVES = "Solution:";

/** As in `Solution/Moves` or `Snapshot 2`, but not `Solution in Sight`. */
export const MOVES_HEADING = /^(best )?(solution|snapshot|saved? ?game)\b(?! (?!by |moves|pushes)\p{L})/iu;

const NOTE =
  /^(title|author|id|date[\w ]*|comment[\w-]*|copyright|solution.*|e-?mail|url|web ?site|homepage|collection|set|description|difficulty|notes?|optimi[sz]er|solver|(best )?(moves|pushes)|time)\s*:/i;
const BARE_NOTE = /^(AUTHOR|COMMENT)\b/;

/** Programs make up notes of their own, but a title can have this form too. */
const isLikeNote = (line: string): boolean => /^\p{L}[\p{L} -]{0,30}:( |$)/u.test(line);

export const withoutComment = (line: string): string => line.replace(/^;+\s*/, "");

function labelled(lines: readonly string[], label = /^title\s*:\s*(\S.*)$/i): string | undefined {
  return lines.map((line) => label.exec(withoutComment(line))?.[1]).findLast((value) => value !== undefined);
}

export function couldBeTitle(line: string): boolean {
  const text = withoutComment(line);
  const isNote = NOTE.test(text) || BARE_NOTE.test(text) || MOVES_HEADING.test(text) || text.startsWith("```");
  return text.length <= MAX_TITLE_LENGTH && /[\p{L}\p{N}]/u.test(text) && !isNote;
}

/** The lines between two boards, in paragraphs. The first touches the board above, and may be empty. */
function paragraphsOf(gap: readonly string[]): string[][] {
  const paragraphs: string[][] = [[]];
  const lastEnd = gap.findLastIndex((line) => /^comment[-_ ]?end\b/i.test(line));
  let isInComment = false;
  for (const [index, line] of gap.entries()) {
    const isBracket = /^comment([-_ ]?end\b|:)/i.exec(line);
    if (isBracket) isInComment = isBracket[1] === ":" && index < lastEnd;
    if (isBracket || isInComment) paragraphs[paragraphs.length - 1].push("Comment:");
    else if (line === "") paragraphs.push([]);
    else paragraphs[paragraphs.length - 1].push(line);
  }
  return paragraphs.filter((paragraph, index) => index === 0 || paragraph.length > 0);
}

/** What a paragraph calls the board that follows it. */
function titleIn(paragraph: readonly string[], touchesBoard: boolean): string | undefined {
  const lines = paragraph.slice(paragraph.lastIndexOf(MOVES) + 1);
  const firstNote = touchesBoard ? -1 : lines.findIndex(isLikeNote);
  // What follows a note goes on with it.
  const candidates = lines.filter(
    (line, index) => couldBeTitle(line) && (firstNote < 0 || index <= firstNote || line[0] === ";"),
  );
  const plain = candidates.filter((line) => !isLikeNote(withoutComment(line)));
  const [last, previous] = (plain.length > 0 ? plain : candidates).map(withoutComment).reverse();
  // A number is often followed by a name in quotes.
  const quoted = /^'(.+)'$/.exec(last ?? "")?.[1];
  return labelled(lines) ?? (quoted && /^\d+$/.test(previous ?? "") ? `${previous} ${quoted}` : last);
}

/** What the text between two boards may call each. */
interface Readings {
  /** For the board above: a `Title:` among its own notes, and any title at all. */
  readonly ownLabel?: string;
  readonly above?: string;
  /** For the board below: any title at all, and a line that stands alone, as the SOK format has it. */
  readonly below?: string;
  readonly titleLine?: string;
}

function readingsOf(gap: readonly string[], isFirst: boolean, isLast: boolean): Readings {
  const paragraphs = paragraphsOf(gap);
  const [notes, last] = [paragraphs[0], paragraphs[paragraphs.length - 1]];
  const touchesBoard = !isLast && gap.at(-1) !== "";
  const isShared = notes === last && !isFirst;
  const ownLabel = isShared && touchesBoard ? undefined : labelled(notes);
  const remark = notes.find((line) => couldBeTitle(line) && !isLikeNote(line));
  const isNoteAbove = isShared && !touchesBoard && isLikeNote(last[0] ?? "") && !last.includes(MOVES);
  const below = isNoteAbove ? labelled(last) : titleIn(last, touchesBoard);
  return {
    ownLabel,
    above: labelled(notes) ?? labelled(paragraphs.flat()) ?? (remark && withoutComment(remark)),
    below,
    titleLine: last.length === 1 && !isShared && !labelled(last) ? below : undefined,
  };
}

type Titles = (string | undefined)[];

/**
 * A title for each board, given the text before the first, between each pair and after the last. A collection mostly
 * puts its titles on one side, and what follows the last board shows which.
 */
export function* titlesOf(gaps: readonly (readonly string[])[]): Steps<Titles> {
  const readings: Readings[] = [];
  for (const [index, gap] of gaps.entries()) {
    readings.push(readingsOf(gap, index === 0, index === gaps.length - 1));
    yield;
  }
  const [heads, tails] = [readings.slice(0, -1), readings.slice(1)];
  const [before, after] = [heads.map(({ below }) => below), tails.map(({ above }) => above)];
  const count = (titles: Titles): number => titles.filter(Boolean).length;

  const isAllWords = heads.every(({ titleLine }) => /\p{L}/u.test(titleLine ?? ""));
  const endsWithTitle = after.at(-1) !== undefined && count(after) * 2 > after.length;
  const isLoneRemark = after.length === 1 && before[0] !== undefined && gaps[0].length <= 2;
  if (!isAllWords && !isLoneRemark && (count(after) > count(before) || endsWithTitle)) {
    return after.map((title, index) => title ?? heads[index].titleLine);
  }
  // A title may also stand a blank line below its board, which shows if the first board has none or all are numbers.
  const apart = tails.map(({ titleLine }) => titleLine);
  const isNumbered = apart.every((title, index) => Number(/\d+$/.exec(title ?? "")) === index + 1);
  if (apart.length > 1 && count(apart) === apart.length && (!before[0] || isNumbered)) return apart;
  const labelsLead = !after.at(-1) && gaps.slice(0, -1).every((gap) => labelled(gap));
  return heads.map(({ below, ownLabel }, index) =>
    labelsLead ? below : (tails[index].ownLabel ?? (index > 0 && below === ownLabel ? undefined : below)),
  );
}

/** What the text before the first board says of the collection. A `Title:` there may be that board's instead. */
export function headingOf(header: readonly string[], first?: string): Pick<LevelFile<PitsLevel>, "title" | "author"> {
  const noted = (label: string): string | undefined =>
    labelled(header.toReversed(), new RegExp(`^(?:${label})\\s*:\\s*(\\S.{0,${MAX_TITLE_LENGTH}})`, "i"));
  const title = noted("title");
  return {
    title: noted("collection|set") ?? (title === first ? undefined : title),
    author: noted("author") ?? noted("copyright"),
  };
}
