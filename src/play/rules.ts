import type { Level } from "../engine/game.ts";
import type { World } from "../engine/world.ts";
import type { GameLevels } from "../library/game-levels.ts";
import type { PuzzleAid } from "./puzzles/aid.ts";
import type { Steering } from "./steering.ts";

/** What follows a lost level in an arcade game. `stay` leaves it on screen, to be undone or restarted. */
export type AfterLoss = "again" | "first-level" | "game-over" | "stay";

/** What a game in progress needs to know of a game. */
export interface PlayRules<L extends Level = Level, W extends World = World> extends GameLevels<L, W> {
  readonly freshSeeds?: boolean;
  /** `rewind` brings a Practice mode. With `undo`, moves can be taken back and levels restarted in every mode. */
  readonly takeBack: "rewind" | "undo" | "none";
  /** The level card waits this long for a key, and the key counts as a move. Left out, a move starts the level. */
  readonly cardSeconds?: number;
  /** How long a level stays in view once it has ended. */
  readonly endingSeconds?: number;
  /** Whether an arcade game stops to show results after each level, or runs straight on. */
  readonly stopsForResults: boolean;
  /** The action that forfeits a life. */
  readonly giveUpAction?: string;
  readonly aid?: PuzzleAid<L, W>;
  /** For a game whose controls forgive. */
  createSteering?(): Steering<W>;
  /** Whether the latest turn did nothing, as at a wall. It is not kept, so it needs no undoing and spoils no best. */
  wasFutile?(world: W): boolean;
  /** Whether an action would do nothing while the clock runs on. It is kept as a wait, which needs no undoing. */
  isBlocked?(world: W, action: number): boolean;
  /** Whether the game waits for typed text. */
  awaitsReply?(world: W): boolean;
  /** The carry-in after a restart, if it is not what the level was entered with. */
  carryOnRestart?(world: W): number[];
  afterLoss(world: W): AfterLoss;
  lossMessage(world: W): string;
  scoreOf?(world: W): number;
}
