/** SLC, the XML form of Sokoban collections. */
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import type { PitsLevel } from "../../components/pits.ts";
import { InputError } from "../../engine/input-error.ts";
import type { LevelEntry, LevelFile, Problem, SourceFile } from "../level-format.ts";
import { MAX_LEVELS } from "../limits.ts";
import { cleanHint } from "../name.ts";
import type { Steps } from "../steps.ts";
import { refuseMultiban } from "./other-games.ts";
import type { Span } from "./reading.ts";
import { collect, readBoard } from "./sokoban-board.ts";
import { withoutLetters } from "./sokoban-rows.ts";

/** Room for the most levels with the most rows. Each element takes hundreds of bytes to hold. */
const MAX_TAGS = 140 * MAX_LEVELS;

const childrenOf = (parent: XmlElement | null, name: string): XmlElement[] =>
  parent?.children.filter((child): child is XmlElement => child instanceof XmlElement && child.name === name) ?? [];

const oneLine = (text = ""): string | undefined => text.replace(/\s+/g, " ").trim() || undefined;

/** Without the text of any markup inside it. */
const textOf = (element: XmlElement | undefined): string =>
  element?.children.map((child) => (child.type === "text" && "text" in child ? child.text : "")).join("") ?? "";

function parse(text: string): XmlElement | null {
  if (text.split("<", MAX_TAGS + 1).length > MAX_TAGS) {
    throw new InputError("This SLC file has more in it than 2,000 levels can have; split it into smaller packs.");
  }
  try {
    // Editors leave blank lines before the declaration, where XML allows none. Renaming it moves nothing.
    const xml = text.replace(/^(\s*)<\?xml/, "$1<?was");
    return parseXml(xml, { includeOffsets: true, ignoreUndefinedEntities: true }).root;
  } catch (error) {
    const cause = error instanceof XmlError ? error.message.split("\n")[0] : "It is nested too deeply";
    throw new InputError(`This SLC file is damaged or cut off. ${cause}.`);
  }
}

/** Gives the line and column of each offset. They must be asked for in order. */
function placesIn(text: string): (offset: number) => Omit<Span, "text"> {
  let [line, lineStart, lineEnd] = [0, 0, -1];
  return (offset) => {
    for (; lineEnd < offset; line++) {
      lineStart = lineEnd + 1;
      lineEnd = text.includes("\n", lineStart) ? text.indexOf("\n", lineStart) : text.length;
    }
    return { line, column: offset - lineStart + 1 };
  };
}

function readLevel(level: XmlElement, placeOf: ReturnType<typeof placesIn>): LevelEntry<PitsLevel> | Problem {
  const { line } = placeOf(level.start);
  const rows = childrenOf(level, "L").map((row) => ({
    text: withoutLetters(textOf(row)).trimEnd(),
    ...placeOf((row.children[0] ?? row).start),
  }));
  const isDrawn = ({ text }: Span): boolean => text !== "";
  const drawn = rows.slice(rows.findIndex(isDrawn), rows.findLastIndex(isDrawn) + 1);
  if (drawn.length > 0) return readBoard(drawn);
  return { severity: "error", code: "damaged-level", message: "This level has no rows, so it was left out.", line };
}

export function* read({ text }: SourceFile): Steps<LevelFile<PitsLevel>> {
  const root = parse(text);
  yield;
  const collections = childrenOf(root, "LevelCollection");
  const levels = [root, ...collections]
    .flatMap((parent) => childrenOf(parent, "Level"))
    .sort((a, b) => a.start - b.start);
  if (levels.length > MAX_LEVELS) return { entries: [], problems: [], isOverLimit: true };
  const placeOf = placesIn(text);
  const boards: (LevelEntry<PitsLevel> | Problem)[] = [];
  for (const level of levels) {
    boards.push(readLevel(level, placeOf));
    yield;
  }
  const paragraphs = textOf(childrenOf(root, "Description")[0]).split(/\n\s*\n/);
  return refuseMultiban({
    ...collect(
      boards,
      levels.map(({ attributes }) => oneLine(attributes.Id)),
    ),
    title: oneLine(textOf(childrenOf(root, "Title")[0])),
    author: oneLine(collections[0]?.attributes.Copyright),
    description: cleanHint(paragraphs.map(oneLine).join("\n")) || undefined,
  });
}
