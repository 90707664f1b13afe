/** Keeps a game in progress as its moves, and brings it back. */

import { InputError } from "../../engine/input-error.ts";
import { toReplay, verifyWin } from "../../engine/replay.ts";
import { type Move, parseScript, playMoves } from "../../engine/script.ts";
import { Status, statusOf, type World } from "../../engine/world.ts";
import { hashText } from "../../formats/hash.ts";
import { SUSPENDED, type Suspended } from "../../storage/records.ts";
import type { AppGame } from "../app-game.ts";
import { levelFromText, textOfLevel } from "../library.ts";
import { store } from "../saved.ts";
import type { Attempt } from "./attempt.ts";
import { type Run, whyUnplayable } from "./run.ts";

const outcomeOf = (app: AppGame, world: World): string =>
  hashText(JSON.stringify([statusOf(world), app.game.observer(world)().player, app.game.carryOut(world)]));

/** Saves a run as it starts or, given its attempt, as it stands. */
export function suspend(app: AppGame, run: Run, interrupted: boolean, attempt?: Attempt): void {
  if (run.mode === "test") return;
  const { id, mode, pack, index, level, start, ghost } = run;
  const record: Suspended = {
    game: app.game.id,
    mode,
    pack,
    index,
    levelText: textOfLevel(app, level),
    ...toReplay(app.game, start.seed, attempt?.timeline.moves() ?? []),
    carry: [...start.carry],
    outcome: attempt ? outcomeOf(app, attempt.world) : "",
    seconds: attempt?.playedSeconds ?? 0,
    assisted: attempt?.assisted ?? run.assisted,
    ...(ghost && { ghost: toReplay(app.game, ghost.seed, ghost.moves) }),
    interrupted,
    savedAt: Date.now(),
  };
  store.change(SUSPENDED, id, () => record);
}

export function discard(runId: string): void {
  if (store.get(SUSPENDED, runId)) store.remove(SUSPENDED, runId);
}

/** Games in progress with their ids, the latest first. */
export const suspendedGames = (): [string, Suspended][] =>
  store.list(SUSPENDED).sort(([, a], [, b]) => b.savedAt - a.savedAt);

/** The saved moves, if under today's rules they still lead where they did. */
function movesThatHold(app: AppGame, run: Run, saved: Suspended): Move[] | undefined {
  try {
    const moves = parseScript(app.game, saved.moves);
    const world = app.game.createWorld(run.level, run.start);
    playMoves(app.game, world, moves);
    const sameRules = saved.rulesVersion === app.game.rulesVersion;
    const holds = moves.length === 0 || sameRules || outcomeOf(app, world) === saved.outcome;
    return holds && statusOf(world) !== Status.Won ? moves : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function resumeRun(app: AppGame, id: string): Run | undefined {
  const saved = store.get(SUSPENDED, id);
  if (saved?.game !== app.game.id) return undefined;
  const level = app.fixedLevels?.[saved.index] ?? levelFromText(app, saved.levelText);
  if (!level || whyUnplayable(app, level)) return undefined;
  const { mode, pack, index, assisted, seed, carry, seconds } = saved;
  const ghost = saved.ghost && verifyWin(app.game, level, saved.ghost);
  const run: Run = { id, mode, pack, index, level, assisted, ghost, start: { seed, carry } };
  const moves = movesThatHold(app, run, saved);
  if (moves) return { ...run, resume: { moves, seconds } };
  return { ...run, resume: { moves: [], seconds: 0 }, note: "Saved under older rules, so this level starts again" };
}
