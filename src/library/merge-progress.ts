/** Works out what wins, runs, proofs, scores and saved games from elsewhere add to those that are here. */
import { type Patience, patienceFor } from "../engine/clock.ts";
import type { Level } from "../engine/game.ts";
import { verifyWin } from "../engine/replay.ts";
import { movesIn } from "../engine/script.ts";
import { type Edit, type Kind, put } from "../storage/entry.ts";
import { DAY, GAME, LEVEL, PACK, PROOF, RUN, SCORE, type StoredRun, WIN } from "../storage/records.ts";
import type { Store } from "../storage/store.ts";
import type { Arrivals } from "./arrivals.ts";
import { type GameLevels, levelFromText } from "./game-levels.ts";
import { readBuiltInPack } from "./pack.ts";
import { VERIFYING_MS } from "./replays.ts";

export interface ProgressPlan {
  readonly wins: Edit[];
  readonly runs: Edit[];
  readonly proofs: Edit[];
  readonly scores: Edit[];
  /** Daily levels that are new here, or were won on time only there. */
  readonly days: Edit[];
  readonly newGames: Edit[];
  /** Games that are here too, but were played further elsewhere. */
  readonly laterGames: Edit[];
  /** How many runs were seen not to win, and are left out. */
  readonly falseRuns: number;
}

/** By `game/level key`, a way to read every level that is built in, stored or arriving. */
function knownLevels(store: Store, arrivals: Arrivals): Map<string, () => Level | undefined> {
  const known = new Map<string, () => Level | undefined>();
  for (const [game, levels] of arrivals.games) {
    const here = [...store.list(PACK, game).keys()].flatMap((pack) => [
      ...store.list(LEVEL, `${game}/${pack}`).values(),
    ]);
    const arriving = [...arrivals.of(LEVEL), ...arrivals.of(DAY)].flatMap(([id, level]) =>
      id.startsWith(`${game}/`) ? level : [],
    );
    for (const { key, text } of [...arriving, ...here.map(({ data }) => data)]) {
      known.set(`${game}/${key}`, () => levelFromText(levels, text));
    }
    for (const { key, level } of readBuiltInPack(levels).places) known.set(`${game}/${key}`, () => level);
  }
  return known;
}

/** A run that there is no time to check is believed, as a backup's wins are. It is checked before it is ever shown. */
function judge(
  { game }: GameLevels,
  run: StoredRun,
  find: (() => Level | undefined) | undefined,
  hasTime: Patience,
): "false" | "unproven" | "win" {
  if (!hasTime()) return find ? "win" : "unproven";
  if (!movesIn(game, run.moves)) return run.rulesVersion > game.rulesVersion ? "unproven" : "false";
  const level = find?.();
  if (!level) return "unproven";
  if (verifyWin(game, level, run, hasTime) || !hasTime()) return "win";
  return run.rulesVersion === game.rulesVersion ? "false" : "unproven";
}

export function mergeProgress(store: Store, arrivals: Arrivals): ProgressPlan {
  const missing = <T>(kind: Kind<T>): [string, T][] =>
    [...arrivals.of(kind)].filter(([id]) => store.get(kind, id) === undefined);
  const putAll = <T>(kind: Kind<T>, records: [string, T][]): Edit[] => records.map(([id, data]) => put(kind, id, data));

  const won = new Set(arrivals.of(WIN).keys());
  const [known, hasTime] = [knownLevels(store, arrivals), patienceFor(store.clock, VERIFYING_MS)];
  const newRuns = missing(RUN);
  const runs = newRuns.filter(([id, run]) => {
    const [game, key] = id.split("/");
    const levels = arrivals.games.get(game);
    const verdict = levels ? judge(levels, run, known.get(`${game}/${key}`), hasTime) : "unproven";
    if (verdict === "win") won.add(`${game}/${key}`);
    return verdict !== "false";
  });

  const scores = [...arrivals.of(SCORE)].filter(([id, { score }]) => score > (store.get(SCORE, id)?.score ?? 0));
  const laterGames = [...arrivals.of(GAME)].filter(
    ([id, { savedAt }]) => savedAt > (store.get(GAME, id)?.savedAt ?? savedAt),
  );
  const days = [...arrivals.of(DAY)].filter(([id, { wonOnTime }]) => {
    const here = store.get(DAY, id);
    return !here || (wonOnTime && !here.wonOnTime);
  });
  return {
    wins: [...won].flatMap((id) => (store.get(WIN, id) ? [] : put(WIN, id, true))),
    runs: putAll(RUN, runs),
    proofs: putAll(PROOF, missing(PROOF)),
    scores: putAll(SCORE, scores),
    days: putAll(DAY, days),
    newGames: putAll(GAME, missing(GAME)),
    laterGames: putAll(GAME, laterGames),
    falseRuns: newRuns.length - runs.length,
  };
}

export const editsIn = ({ wins, runs, proofs, scores, days, newGames, laterGames }: ProgressPlan): Edit[] => [
  ...wins,
  ...runs,
  ...proofs,
  ...scores,
  ...days,
  ...newGames,
  ...laterGames,
];
