import type { Level, Point } from "../engine/game.ts";
import type { Win } from "../engine/replay.ts";
import type { Steps } from "./steps.ts";

export interface Problem {
  readonly severity: "error" | "warning";
  /** Stable, for scripts: `short-level`, `no-gold`. */
  readonly code: string;
  /** One sentence that an author can act on. */
  readonly message: string;
  /** The file's name, where several were read together. */
  readonly file?: string;
  /** Place in the file, from 1. A binary file has none. */
  readonly line?: number;
  readonly column?: number;
  /** The tile at fault, from 0, to mark on the map. */
  readonly tile?: Point;
}

/** A level as found in a file. */
export interface LevelEntry<L extends Level> {
  readonly level: L;
  /** Faults in its text. Faults in its design come from `LevelFormat.check`. */
  readonly problems: readonly Problem[];
  /** The file named this level's rule set, which is then not to be guessed at. */
  readonly statesRules?: boolean;
  /** Its name was too long, and has been cut. That is no fault in the file. */
  readonly isNameCut?: boolean;
  /** A script that came with it, and has been seen to win. */
  readonly solution?: string;
  /** Gives a problem from `check` its line and column in the file. */
  locate(problem: Problem): Problem;
}

export interface LevelFile<L extends Level> {
  readonly entries: readonly LevelEntry<L>[];
  /** Problems that belong to no level. */
  readonly problems: readonly Problem[];
  /** Reading stopped at the limit on levels, with more to come. */
  readonly isOverLimit?: boolean;
  /** The other programs' formats that it was read from. */
  readonly formatNames?: readonly string[];
  /** What the file calls its collection, and says about it. */
  readonly title?: string;
  readonly author?: string;
  readonly description?: string;
}

/** A file that was chosen, dropped, pasted or named to the command. */
export interface SourceFile {
  /** With its ending. Empty for pasted text. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** The bytes as text, with plain spaces and `\n` between lines. Nonsense if the file is binary. */
  readonly text: string;
  readonly isBinary: boolean;
}

/** Throws an `InputError` if the file as a whole is unreadable. A level that is left out is one of its problems. */
export type Reader<L extends Level> = (file: SourceFile) => LevelFile<L> | Steps<LevelFile<L>>;

/** Another program's file format. */
export interface Importer<L extends Level> {
  /** For the player: `Apple II disk`. */
  readonly name: string;
  /** Also true of a file that is cut off or damaged, so that its reader can say so. */
  recognises(file: SourceFile): boolean;
  load(): Promise<{ readonly read: Reader<L> }>;
}

export interface Exported {
  readonly text: string;
  readonly levels: number;
  readonly solutions: number;
  /** The levels that the format cannot hold. `reason` goes on from the level's name. */
  readonly leftOut: readonly { readonly index: number; readonly reason: string }[];
}

/** Writes packs for other programs. */
export interface Exporter<L extends Level> {
  /** For the player: `SOK`. */
  readonly name: string;
  readonly ending: string;
  write(title: string, levels: readonly (L | undefined)[], bestOf: (level: L) => Win | undefined): Steps<Exported>;
}

/** For a game whose levels can be played under more than one set of rules. */
export interface RuleSets<L extends Level> {
  readonly names: readonly string[];
  of(level: L): string;
  apply(level: L, name: string): L;
  /** The set that these levels seem to be made for. */
  suggest(levels: readonly L[]): string;
  /** Like `LevelFormat.write`, but names even the default set. */
  writeStated(levels: readonly L[]): string;
}

/** What keeping and playing a game's levels needs. */
export interface LevelText<L extends Level = Level> {
  /** What its files are usually called. */
  readonly fileName: string;
  /** Never throws, whatever the text. */
  read(text: string): LevelFile<L>;
  /** `read` gives back exactly these levels, finished or not: packs, drafts and links are all kept as this text. */
  write(levels: readonly L[]): string;
  /** All that decides how a level plays, and never its name. Keys are hashes of it, so it must never change. */
  identity(level: L): string;
  /** Why the level cannot be started at all. Most errors from `check` do not stop it being played. */
  whyUnplayable(level: L): string | undefined;
}

/** One game's level files, with their checker. The editor, import and the command go through this. */
export interface LevelFormat<L extends Level = Level> extends LevelText<L> {
  check(level: L): Problem[];
  /** `read`, for a format whose files can take long enough to freeze a page. */
  readInSteps?(text: string): Steps<LevelFile<L>>;
  readonly ruleSets?: RuleSets<L>;
  /** The first that recognises a file reads it. */
  readonly importers?: readonly Importer<L>[];
  /** Has the last word on a file that no importer knew, given what `read` made of it. */
  secondLook?(file: SourceFile, found: LevelFile<L>): Promise<LevelFile<L>>;
  readonly exporter?: Exporter<L>;
  /** Extra fields for a level in `check --json`. */
  describe?(level: L): Record<string, unknown>;
}

/** Everything wrong with a level from a file, each with its line and column. */
export function problemsOf<L extends Level>(format: LevelFormat<L>, entry: LevelEntry<L>): Problem[] {
  return [...entry.problems, ...format.check(entry.level).map((problem) => entry.locate(problem))];
}

export const isError = (problem: Problem): boolean => problem.severity === "error";
