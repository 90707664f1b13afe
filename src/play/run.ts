import { DEFAULT_SEED, type Level, type Start } from "../engine/game.ts";
import type { Win } from "../engine/replay.ts";
import type { Move } from "../engine/script.ts";
import { LESSONS } from "../library/pack.ts";
import type { GameMark } from "../library/progress.ts";
import type { Mode } from "./modes.ts";
import type { PlayRules } from "./rules.ts";

/** Which level of which game is being played. Its id stays the same from level to level. */
export interface Run<L extends Level = Level> extends GameMark {
  readonly mode: Mode;
  /** Both are empty for a level that is in no pack. */
  readonly pack: string;
  readonly place: string;
  /** Where the level stood when it began, for its number and its colours. */
  readonly index: number;
  readonly level: L;
  /** Whether an earlier level or life was assisted, so that the score is no best. */
  readonly assistedBefore: boolean;
  /** Whether the player may have looked away, so that the level does not start by itself. */
  readonly isUnattended?: boolean;
  readonly ghost?: Win;
  /** A line for the level card, such as how the last level went. */
  readonly note?: string;
}

/** One go at a level, from its start or a restart. */
export interface Take {
  readonly start: Start;
  readonly moves: readonly Move[];
  /** Moves that were taken back, and can be redone. */
  readonly ahead: readonly Move[];
  /** Time spent, in a game that has no clock of its own. */
  readonly seconds: number;
  /** Helped by somebody else's moves, a rewind or a slower speed, and so never a best. */
  readonly assisted: boolean;
}

export const takeFrom = (start: Start): Take => ({ start, moves: [], ahead: [], seconds: 0, assisted: false });

/** A race is run from the ghost's seed, so that it is fair. */
export function newTake(
  { game, freshSeeds }: PlayRules,
  { ghost }: Pick<Run, "ghost">,
  carry = game.defaultCarry,
): Take {
  const seed = ghost?.seed ?? (freshSeeds ? crypto.getRandomValues(new Int32Array(1))[0] : DEFAULT_SEED);
  return takeFrom({ seed, carry });
}

/** A lesson's prompts are its hints. The coach's route may not be the one that it teaches. */
export const offersHints = ({ pack }: Pick<Run, "pack">): boolean => pack !== LESSONS;
