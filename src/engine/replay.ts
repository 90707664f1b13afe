import { ENDLESS, type Patience } from "./clock.ts";
import { advance, type Game, type Level } from "./game.ts";
import { formatScript, type Move, movesIn } from "./script.ts";
import { isPlaying, Status, statusOf, tickOf, type World } from "./world.ts";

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
  /** See `lengthOf`. */
  readonly length: number;
}

export function toReplay(game: Game, seed: number, moves: readonly Move[]): Replay {
  return { rulesVersion: game.rulesVersion, seed, moves: formatScript(game, moves) };
}

/** How long a run has been: its ticks, or its moves in a game that counts them. */
export const lengthOf = (game: Game, world: World): number => game.countMoves?.(world) ?? tickOf(world);

/**
 * Plays a replay under today's rules, trusting nothing that it says. Undefined unless it wins. One tick can cost a
 * thousand times another, so a replay from outside is bounded by `hasTime`, and not by its length alone.
 */
export function verifyWin(
  game: Game,
  level: Level,
  { seed, moves: script }: Pick<Replay, "seed" | "moves">,
  hasTime: Patience = ENDLESS,
): Win | undefined {
  const moves = movesIn(game, script);
  if (!moves) return undefined;
  const world = game.createWorld(level, { seed, carry: game.defaultCarry });
  for (const { action, ticks, reply } of moves) {
    for (let tick = 0; tick < ticks && isPlaying(world); tick++) {
      if (!hasTime()) return undefined;
      advance(game, world, action, reply);
    }
  }
  const length = lengthOf(game, world);
  return statusOf(world) === Status.Won ? { seed, moves, ticks: tickOf(world), length } : undefined;
}
