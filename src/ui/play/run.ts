/** One go at one level, and what follows it. */
import { DEFAULT_SEED, type Level, type Start } from "../../engine/game.ts";
import type { Win } from "../../engine/replay.ts";
import type { Move } from "../../engine/script.ts";
import { Status, statusOf, type World } from "../../engine/world.ts";
import { newId } from "../../storage/records.ts";
import type { AfterLoss, AppGame } from "../app-game.ts";
import type { Pack } from "../library.ts";

/**
 * `arcade` is a game as its manual has it, level after level. `practice` is any level with nothing to lose.
 * `single` is a level from a link, and `test` one from the editor, of which nothing is saved.
 */
export type Mode = "arcade" | "practice" | "single" | "test";

export interface Run<L extends Level = Level> {
  /** Stays the same from level to level, and names the game when it is suspended. */
  readonly id: string;
  readonly mode: Mode;
  /** Empty for a level that is in no pack. */
  readonly pack: string;
  readonly index: number;
  readonly level: L;
  readonly start: Start;
  /** Helped by a hint, a rewind or a slower speed, and so never a best. */
  readonly assisted: boolean;
  readonly ghost?: Win;
  /** Where a suspended game had got to. */
  readonly resume?: { readonly moves: readonly Move[]; readonly seconds: number };
  /** A line for the level card, such as how the last level went. */
  readonly note?: string;
}

function seedFor(app: AppGame, ghost?: Win): number {
  return ghost?.seed ?? (app.freshSeeds ? crypto.getRandomValues(new Int32Array(1))[0] : DEFAULT_SEED);
}

export function newRun(app: AppGame, run: Pick<Run, "mode" | "level"> & Partial<Run>): Run {
  const start = { seed: seedFor(app, run.ghost), carry: app.game.defaultCarry };
  return { id: newId(), pack: "", index: 0, assisted: false, start, ...run };
}

/** Why a level cannot be started, if it cannot. */
export function whyUnplayable(app: AppGame, level: Level | undefined): string | undefined {
  return level ? app.files?.format.whyUnplayable(level) : "This level cannot be read.";
}

export function afterLoss(app: AppGame, run: Run, world: World): AfterLoss {
  return run.mode === "arcade" ? app.afterLoss(world) : "stay";
}

/** Only an arcade game hands anything on. */
function follow(app: AppGame, run: Run, world: World, changes: Partial<Run> = {}): Run {
  const arcade = run.mode === "arcade";
  const next = { ...run, resume: undefined, note: undefined, assisted: arcade && run.assisted, ...changes };
  const carry = arcade ? app.game.carryOut(world) : app.game.defaultCarry;
  return { ...next, start: { seed: seedFor(app, next.ghost), carry } };
}

export function sameLevelAgain(app: AppGame, run: Run, world: World): Run {
  // What a win hands on is for the next level, and must not be collected twice.
  if (statusOf(world) === Status.Won) return { ...follow(app, run, world), start: run.start };
  return follow(app, run, world);
}

/** The first playable level from an index on. Undefined at the end of the pack. */
export function laterLevel(
  app: AppGame,
  run: Run,
  world: World,
  pack: Pack | undefined,
  from: number,
): Run | undefined {
  for (let index = from; pack && index < pack.length; index++) {
    const level = pack.levelAt(index);
    if (level && !whyUnplayable(app, level)) return follow(app, run, world, { index, level, ghost: undefined });
  }
  return undefined;
}
