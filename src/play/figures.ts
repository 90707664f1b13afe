/** Times and counts as the player sees them. Words about a result are chosen from these, so the two always agree. */
import type { Game } from "../engine/game.ts";

const tenthsIn = (seconds: number): number => Math.floor(seconds * 10 + 1e-6);

/** As `1:07`, or `1:07.4` with tenths. */
export function clockTime(seconds: number, withTenths = false): string {
  const tenths = tenthsIn(seconds);
  const whole = Math.floor(tenths / 10);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}${withTenths ? `.${tenths % 10}` : ""}`;
}

/** A run's length: a time, or a count of moves in a game that takes turns. */
export function runLength({ ticksPerSecond }: Game, length: number): string {
  return ticksPerSecond === 0 ? `${length} move${length === 1 ? "" : "s"}` : clockTime(length / ticksPerSecond, true);
}

/** -1 if the first run is shorter by enough to show, 1 if the second is, and otherwise 0. */
export function compareRuns({ ticksPerSecond }: Game, first: number, second: number): number {
  const shown = (length: number): number => (ticksPerSecond === 0 ? length : tenthsIn(length / ticksPerSecond));
  return Math.sign(shown(first) - shown(second));
}

export const parText = ({ ticksPerSecond }: Game, par: number): string =>
  ticksPerSecond === 0 ? `${par}` : clockTime(par);

/** A time must be beaten. A count of moves need only be matched, since it may be the fewest possible. */
export const betters = (game: Game, length: number, mark: number): boolean =>
  compareRuns(game, length, mark) < (game.ticksPerSecond === 0 ? 1 : 0);

export const isUnderPar = (game: Game, length: number, par: number | undefined): boolean =>
  par !== undefined && betters(game, length, par * (game.ticksPerSecond || 1));
