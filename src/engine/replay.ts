import type { Game, Level } from "./game.ts";
import { InputError } from "./input-error.ts";
import { formatScript, type Move, parseScript, playMoves } from "./script.ts";
import { Status, statusOf, tickOf } from "./world.ts";

/** A run of a level from the default carry-in, as it is stored and shared. */
export interface Replay {
  readonly rulesVersion: number;
  readonly seed: number;
  readonly moves: string;
}

/** A replay that has been simulated and seen to win. */
export interface Win {
  readonly seed: number;
  readonly moves: readonly Move[];
  readonly ticks: number;
}

export function toReplay(game: Game, seed: number, moves: readonly Move[]): Replay {
  return { rulesVersion: game.rulesVersion, seed, moves: formatScript(game, moves) };
}

/** Plays a replay under today's rules, trusting nothing that it says. Undefined unless it wins. */
export function verifyWin(game: Game, level: Level, replay: Pick<Replay, "seed" | "moves">): Win | undefined {
  let moves: Move[];
  try {
    moves = parseScript(game, replay.moves);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
  const world = game.createWorld(level, { seed: replay.seed, carry: game.defaultCarry });
  playMoves(game, world, moves);
  return statusOf(world) === Status.Won ? { seed: replay.seed, moves, ticks: tickOf(world) } : undefined;
}
