import type { Game, Level } from "../engine/game.ts";
import type { World } from "../engine/world.ts";
import type { LevelFormat, LevelText } from "../formats/level-format.ts";
import { levelKey } from "../formats/level-key.ts";

export interface CoachNote {
  /** In seconds, or in moves in a game that takes turns. */
  readonly par?: number;
  /** A script that a person can copy. */
  readonly route?: string;
}

/** What the library needs to know of a game. */
export interface GameLevels<L extends Level = Level, W extends World = World> {
  readonly game: Game<L, W>;
  /** Also the name of its built-in pack. */
  readonly title: string;
  /** With level files, a game has packs, links and best runs. Its own levels are given as text. */
  readonly files?: {
    readonly format: LevelText<L>;
    /** The format with its checker, which play does not need. */
    loadFormat(): Promise<LevelFormat<L>>;
    readonly builtIn: string;
    readonly lessons?: string;
    readonly secondCampaign?: {
      readonly name: string;
      /** Whether it is locked until every level of the first has been won. */
      readonly followsFirst?: boolean;
      load(): Promise<string>;
    };
  };
  /** By the id of a pack that ships with the game, a note for each of its levels. */
  loadCoachNotes?(): Promise<Readonly<Record<string, readonly CoachNote[]>>>;
  /** The levels of a game without files. */
  readonly fixedLevels?: readonly L[];
  /** Which built-in levels a game may be started from. In any other pack, all may. */
  readonly openLevels: "first" | "reached" | "all";
}

/** Finds a game by its id, loading it if need be. */
export type Catalogue = (gameId: string) => Promise<GameLevels | undefined>;

/** What a level is, wherever it stands. Wins, bests and proofs hang on this, so it must never change. */
export function identityOf({ files, fixedLevels }: GameLevels, level: Level): string {
  return files ? levelKey(files.format, level) : `fixed-${fixedLevels?.indexOf(level)}`;
}

export const levelFromText = ({ files }: GameLevels, text: string): Level | undefined =>
  files?.format.read(text).entries[0]?.level;

export const textOfLevel = ({ files }: GameLevels, level: Level): string => files?.format.write([level]) ?? "";

/** Empty if the text holds no level. */
export function identityOfText(levels: GameLevels, text: string): string {
  const level = levelFromText(levels, text);
  return level ? identityOf(levels, level) : "";
}

/** Why a level cannot be started, if it cannot. */
export function whyUnplayable({ files }: GameLevels, level: Level | undefined): string | undefined {
  return level ? files?.format.whyUnplayable(level) : "This level cannot be read.";
}
