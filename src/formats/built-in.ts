/** A recorded win of a built-in level, from the default seed and carry-in. */
export interface RecordedWin {
  readonly moves: string;
  /** The seconds to beat or, in a game that takes turns, the moves to match. */
  readonly par?: number;
}

/** The levels that ship with a game. */
export interface BuiltIn {
  readonly text: string;
  /** In level order. */
  readonly wins: readonly RecordedWin[];
}

/** Reads a file of wins: a line a level, as `3 par=25 right:48 dig-right`. The par is optional; `;` starts a comment. */
export function readWins(text: string): RecordedWin[] {
  const wins: RecordedWin[] = [];
  for (const [, number, par, moves] of text.matchAll(/^(\d+)(?: par=(\d+))? (.*)$/gm)) {
    wins[Number(number) - 1] = { moves, par: par === undefined ? undefined : Number(par) };
  }
  return wins;
}
