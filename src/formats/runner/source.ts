import { splitLines } from "../split-lines.ts";

export interface SourceLine {
  /** From 1. */
  readonly number: number;
  readonly text: string;
}

export interface CommentedLine extends SourceLine {
  /** The comments just above it. */
  readonly comments: readonly SourceLine[];
}

/** The lines that are not comments. The last is always an empty one, to hold any closing comments. */
export function gatherComments(file: string): CommentedLine[] {
  const lines: CommentedLine[] = [];
  let comments: SourceLine[] = [];
  [...splitLines(file), ""].forEach((text, index) => {
    if (text.trimStart().startsWith(";")) {
      comments.push({ number: index + 1, text });
    } else {
      lines.push({ number: index + 1, text, comments });
      comments = [];
    }
  });
  return lines;
}

/** Whether a comment stands where names are stored: just above a level's rows. */
export const isInNamePlace = (comment: SourceLine, line: SourceLine): boolean =>
  comment.number + 1 === line.number && line.text !== "";
