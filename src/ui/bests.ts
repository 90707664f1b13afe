/** The best run of each level, kept by what the level is rather than where it stands. */
import type { Game, Level } from "../engine/game.ts";
import { toReplay, verifyWin, type Win } from "../engine/replay.ts";
import type { Move } from "../engine/script.ts";
import { levelKey } from "../formats/level-key.ts";
import { BEST, type Best } from "../storage/records.ts";
import type { AppGame } from "./app-game.ts";
import { clockTime, counted } from "./kit/text.ts";
import { store } from "./saved.ts";

export interface KeptRun {
  readonly record: Best;
  /** Undefined for a run from older rules that no longer wins. */
  readonly win: Win | undefined;
}

function idsFor(app: AppGame, level: Level): string | undefined {
  return app.files && `${app.game.id}/${levelKey(app.files.format, level)}/`;
}

/** The quickest run that wins under today's rules or, failing that, one from older rules. */
export function bestRunOf(app: AppGame, level: Level): KeptRun | undefined {
  const prefix = idsFor(app, level);
  if (prefix === undefined) return undefined;
  const runs = store.list(BEST, prefix).map(([, record]) => ({ record, win: verifyWin(app.game, level, record) }));
  const rank = ({ win }: KeptRun): number => win?.ticks ?? Number.MAX_SAFE_INTEGER;
  return runs.sort((a, b) => rank(a) - rank(b))[0];
}

/** The length of the best run, for a list. Only runs from other rules are simulated. */
export function bestTicksOf(app: AppGame, level: Level): number | undefined {
  return (store.get(BEST, `${idsFor(app, level)}${app.game.rulesVersion}`) ?? bestRunOf(app, level)?.win)?.ticks;
}

/** Keeps a run if it also wins from the default carry-in, and is the quickest yet. Returns whether it was kept. */
export function offerBest(app: AppGame, level: Level, seed: number, moves: readonly Move[]): boolean {
  const prefix = idsFor(app, level);
  const replay = toReplay(app.game, seed, moves);
  const win = prefix && verifyWin(app.game, level, replay);
  if (!win || win.ticks >= (bestRunOf(app, level)?.win?.ticks ?? Number.POSITIVE_INFINITY)) return false;
  store.merge(BEST, `${prefix}${replay.rulesVersion}`, { ...replay, ticks: win.ticks });
  return true;
}

/** A run's length: a time, or a count of moves in a game that takes turns. */
export function runLength(game: Game, ticks: number): string {
  return game.ticksPerSecond === 0 ? counted(ticks, "move") : clockTime(ticks / game.ticksPerSecond, true);
}
