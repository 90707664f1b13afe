/** Our own reader is forgiving, so what it makes of a file that is not ours may be no level at all. */
import type { RunnerLevel } from "../../../components/runner.ts";
import { InputError } from "../../../engine/input-error.ts";
import type { LevelEntry, LevelFile, SourceFile } from "../../level-format.ts";
import { isExport } from "../../limits.ts";
import { MAX_FILE_PROBLEMS, shortened } from "../../problem-caps.ts";
import { readWithEmptyRows } from "./empty-rows.ts";
import { hasOneRunner } from "./entries.ts";
import { whyAnotherGame } from "./other-games.ts";

/** Without one start, and either drowned in unknown characters or misread and without gold too. */
function isJunk({ level, problems }: LevelEntry<RunnerLevel>): boolean {
  if (problems.length === 0) return false;
  const tiles = [...level.rows.join("")];
  return !hasOneRunner(tiles) && (!tiles.includes("$") || problems.some(({ code }) => code === "more-problems"));
}

export function secondLook(file: SourceFile, found: LevelFile<RunnerLevel>): LevelFile<RunnerLevel> {
  const { entries, problems } = found;
  const isClean = entries.length > 0 && problems.length === 0 && entries.every((entry) => entry.problems.length === 0);
  // An export may hold any draft.
  if (isClean && isExport(file.text)) return found;
  const refusal = whyAnotherGame(file.text);
  if (refusal) throw new InputError(refusal);
  if (entries.length === 0) return readWithEmptyRows(file) ?? found;
  if (!entries.every(isJunk)) return found;
  return { entries: [], problems: shortened([...entries[0].problems, ...problems], MAX_FILE_PROBLEMS) };
}
