/** A Lode Runner level from the Video Game Level Corpus, which leaves out hidden ladders. */
import type { RunnerLevel } from "../../../components/runner.ts";
import { InputError } from "../../../engine/input-error.ts";
import type { LevelFile, Problem, SourceFile } from "../../level-format.ts";
import { areTiles, entryOf, translate } from "./entries.ts";
import { addWayOut } from "./way-out.ts";

const WIDTH = 32;
const HEIGHT = 22;
/** It has no false brick or hidden ladder, and no line holds a line break. */
const LETTERS = ".bB#-\n\nGEM";

const LADDERS_ADDED: Problem = {
  severity: "warning",
  code: "added-ladder",
  message: "VGLC levels have no hidden ladders, so one was added wherever the top row was out of reach.",
};

/** Right or wrong, but not a title or a code fence. */
const isRow = (text: string): boolean => text.replace(/[.bB#\-GEM]/g, "").length * 2 < text.length;

export function read({ text }: SourceFile): LevelFile<RunnerLevel> {
  const lines = text
    .split("\n")
    .map((line, index) => ({ text: line.trim(), number: index + 1, indent: line.search(/\S/) }))
    .filter((line) => isRow(line.text));
  const refusal = (fault: string): InputError => new InputError(`This VGLC level is cut off or damaged: ${fault}.`);
  if (lines.length !== HEIGHT) throw refusal(`it has ${lines.length} rows, where a file holds one level of ${HEIGHT}`);
  const rows = lines.map((line) => {
    const tiles = line.text.length === WIDTH && translate(line.text, LETTERS);
    if (!tiles || !areTiles(tiles)) throw refusal(`line ${line.number} is not ${WIDTH} of its tiles`);
    return tiles.join("");
  });
  const { level, foot, replaced } = addWayOut({ name: "", rules: "classic", rows });
  const entry = entryOf(level, ({ x, y }) => ({ line: lines[y].number, column: lines[y].indent + x + 1 }));
  if (!foot) return { entries: [entry], problems: [] };
  const through = replaced > 0 ? `, in place of ${replaced} of its tiles` : "";
  const added: Problem = {
    severity: "warning",
    code: "added-ladder",
    message: `The top row could not be reached, so a hidden ladder was added in column ${foot.x + 1}${through}.`,
    tile: foot,
  };
  return { entries: [{ ...entry, problems: [entry.locate(added)] }], problems: [LADDERS_ADDED] };
}
