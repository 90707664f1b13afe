/** Makes one pack of files that were chosen together. */
import type { Clock } from "../engine/clock.ts";
import type { Level } from "../engine/game.ts";
import { InputError } from "../engine/input-error.ts";
import { importLevels } from "./import-levels.ts";
import { isError, type LevelEntry, type LevelFile, type LevelFormat, type Problem } from "./level-format.ts";
import { EXPORT_LIMITS } from "./limits.ts";
import { readName } from "./name.ts";
import { MAX_FILE_PROBLEMS, shortened } from "./problem-caps.ts";
import { bytesWithinLimit } from "./read-levels.ts";

/** A file's name without its ending. */
export const stemOf = (fileName: string): string => fileName.replace(/(.)\.\w+$/, "$1");

/** Level 2 comes before Level 10. */
const naturally = new Intl.Collator("en", { numeric: true }).compare;

const inNameOrder = (files: readonly File[]): File[] =>
  files.toSorted((a, b) => naturally(stemOf(a.name), stemOf(b.name)) || naturally(a.name, b.name));

const importFile = async <L extends Level>(format: LevelFormat<L>, file: File, clock?: Clock): Promise<LevelFile<L>> =>
  importLevels(format, file.name, await bytesWithinLimit(file), clock);

/** Each problem names the file. A level that has a file to itself, and no name, takes the file's. */
function entriesOf<L extends Level>({ entries }: LevelFile<L>, file: string): LevelEntry<L>[] {
  const { name } = readName(entries.length === 1 ? stemOf(file) : "");
  return entries.map((entry) => ({
    ...entry,
    level: { ...entry.level, name: entry.level.name || name },
    problems: entry.problems.map((problem) => ({ ...problem, file })),
    locate: (problem) => ({ ...entry.locate(problem), file }),
  }));
}

const FULL = `This file would pass the limit of ${EXPORT_LIMITS.levels.toLocaleString("en")} levels; import it separately.`;

/** A file that cannot be read is named among the problems. Throws an `InputError` if that is all of them. */
export async function importFiles<L extends Level>(
  format: LevelFormat<L>,
  files: readonly File[],
  clock?: Clock,
): Promise<LevelFile<L>> {
  if (files.length === 1) return importFile(format, files[0], clock);
  const entries: LevelEntry<L>[] = [];
  const refusals: Problem[] = [];
  const problems: Problem[] = [];
  const formatNames = new Set<string>();
  for (const file of inNameOrder(files)) {
    try {
      const found = await importFile(format, file, clock);
      if (entries.length + found.entries.length > EXPORT_LIMITS.levels) throw new InputError(FULL);
      entries.push(...entriesOf(found, file.name));
      for (const name of found.formatNames ?? []) formatNames.add(name);
      for (const problem of found.problems) {
        // A remark on a whole format is made once.
        if (problem.line !== undefined || isError(problem)) problems.push({ ...problem, file: file.name });
        else if (!problems.some(({ message }) => message === problem.message)) problems.push(problem);
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refusals.push({ severity: "error", code: "unreadable-file", message: error.message, file: file.name });
    }
  }
  if (entries.length === 0) {
    throw new InputError(`None of the ${files.length} files can be read. ${refusals[0].file}: ${refusals[0].message}`);
  }
  return {
    entries,
    problems: shortened([...refusals, ...problems], MAX_FILE_PROBLEMS),
    formatNames: [...formatNames],
  };
}
