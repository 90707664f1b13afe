/** What the checker makes of a file that is about to be imported, and how files and packs are named after each other. */
import type { Level } from "../../engine/game.ts";
import { stemOf } from "../../formats/import-files.ts";
import { type LevelEntry, type LevelFormat, type Problem, problemsOf } from "../../formats/level-format.ts";
import { unusedName } from "../../library/pack.ts";

/** The choice of rules that leaves each level as its file has it. */
export const OWN_RULES = "as in file";

export interface Review {
  readonly level: Level;
  readonly problems: readonly Problem[];
  readonly playable: boolean;
  /** Why it is not playable. */
  readonly obstacle?: string;
}

/** The rules that a file can be imported under, and those that it states, or else the best guess. */
export function rulesOnOffer(
  { ruleSets }: LevelFormat,
  entries: readonly LevelEntry<Level>[],
): { names: readonly string[]; suggested: string } {
  if (!ruleSets) return { names: [], suggested: OWN_RULES };
  const levels = entries.map(({ level }) => level);
  const mixed = new Set(levels.map(ruleSets.of)).size > 1;
  if (mixed) return { names: [OWN_RULES, ...ruleSets.names], suggested: OWN_RULES };
  const stated = entries.find(({ statesRules }) => statesRules);
  return { names: ruleSets.names, suggested: stated ? ruleSets.of(stated.level) : ruleSets.suggest(levels) };
}

export function underRules({ ruleSets }: LevelFormat, level: Level, rules: string): Level {
  return ruleSets && rules !== OWN_RULES ? ruleSets.apply(level, rules) : level;
}

export function review(format: LevelFormat, entry: LevelEntry<Level>, rules: string): Review {
  const level = underRules(format, entry.level, rules);
  const obstacle = format.whyUnplayable(level);
  return { level, problems: problemsOf(format, { ...entry, level }), playable: !obstacle, obstacle };
}

/** The file's name without its ending, numbered if a pack already has it. */
export function packNameFor(fileName: string, taken: readonly string[]): string {
  return unusedName(stemOf(fileName), taken);
}

/** One file's name, or the words that several begin with. Empty if they have none. */
export function nameForFiles(files: readonly { readonly name: string }[]): string {
  const [first, ...others] = files.map(({ name }) => stemOf(name));
  if (others.length === 0) return first;
  const words = /^\D*/.exec(first)?.[0].split(/(?=[ _-])/) ?? [];
  while (!others.every((other) => other.startsWith(words.join("")))) words.pop();
  return words.join("").replace(/[ _(.-]+$/, "");
}

/** What an exported pack is called. One that is named after the usual file gets that file's name again. */
export function fileNameFor(packName: string, usual: string, ending = ".txt"): string {
  // These are the characters that Windows refuses, which covers the other systems.
  const stem = packName.replace(/[\p{C}<>:"/\\|?*\s]+/gu, " ").replace(/^[. ]+|[. ]+$/g, "");
  return stem === "" || stem === packNameFor(usual, []) ? usual : stem + ending;
}
