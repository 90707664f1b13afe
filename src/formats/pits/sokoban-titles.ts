/** Longer than this, a line is prose and not a title. */
const MAX_TITLE_LENGTH = 80;

const withoutComment = (line: string): string => line.trim().replace(/^;+\s*/, "");

const labelled = (lines: readonly string[]): string | undefined =>
  lines.map((line) => /^title\s*:\s*(\S.*)$/i.exec(withoutComment(line))?.[1]).findLast((title) => title !== undefined);

function couldBeTitle(line: string): boolean {
  const text = withoutComment(line);
  const isNote = /^(author|id|date[\w ]*|comment[\w-]*|copyright|solution.*|e-?mail|url|web ?site|homepage):/i.test(
    text,
  );
  return (
    text.length <= MAX_TITLE_LENGTH && /[\p{L}\p{N}]/u.test(text) && !isNote && !/^([lurd]{8,}|```.*)$/i.test(text)
  );
}

/** The lines between two boards, in paragraphs. The first touches the board above, and may be empty. */
function paragraphsOf(gap: readonly string[]): string[][] {
  const paragraphs: string[][] = [[]];
  for (const line of gap) {
    if (line.trim() === "") paragraphs.push([]);
    else paragraphs[paragraphs.length - 1].push(line);
  }
  return paragraphs.filter((paragraph, index) => index === 0 || paragraph.length > 0);
}

function titleAfter(gap: readonly string[]): string | undefined {
  const touching = paragraphsOf(gap)[0];
  const line = touching.find(couldBeTitle);
  return labelled(touching) ?? labelled(gap) ?? (line && withoutComment(line));
}

function titleBefore(gap: readonly string[]): string | undefined {
  const paragraph = paragraphsOf(gap).at(-1) ?? [];
  const [last, previous] = paragraph.filter(couldBeTitle).map(withoutComment).reverse();
  // A number is often followed by a name in quotes.
  const quoted = /^'(.+)'$/.exec(last ?? "")?.[1];
  return labelled(paragraph) ?? (quoted && /^\d+$/.test(previous ?? "") ? `${previous} ${quoted}` : last);
}

/**
 * A title for each board, given the text before the first, between each pair and after the last. A collection puts all
 * its titles on one side, and what follows the last board shows which.
 */
export function titlesOf(gaps: readonly (readonly string[])[]): (string | undefined)[] {
  const before = gaps.slice(0, -1).map(titleBefore);
  const after = gaps.slice(1).map(titleAfter);
  const count = (titles: readonly (string | undefined)[]): number => titles.filter(Boolean).length;
  const mostlyAfter = count(after) > count(before);
  const endsWithTitle = after.at(-1) !== undefined && count(after) * 2 > after.length;
  const isLoneRemark = after.length === 1 && before[0] !== undefined && !labelled(gaps[1]) && gaps[0].length <= 2;
  return mostlyAfter || (endsWithTitle && !isLoneRemark) ? after : before;
}
