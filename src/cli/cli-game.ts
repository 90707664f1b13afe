import type { Game, Level } from "../engine/game.ts";
import type { World } from "../engine/world.ts";
import type { BuiltIn } from "../formats/built-in.ts";
import type { LevelEntry, LevelFormat, Problem } from "../formats/level-format.ts";
import type { Scene } from "../render/scene.ts";
import type { Solver } from "../solver/solver.ts";

/** Gives a game's fields in the JSON, having been told of every tick. */
export interface Watcher {
  afterTick(): void;
  fields(): Record<string, unknown>;
}

interface Playable<L extends Level, W extends World> {
  readonly game: Game<L, W>;
  readonly scene: Scene<W>;
  readonly solver?: Solver<L, W>;
  /** A solver whose routes a person can copy. */
  readonly coach?: Solver<L, W>;
  /** For a game whose fields include what happened on earlier ticks. Others are asked only for what is printed. */
  watch?(world: W): Watcher;
  /** Faults that leave a level playable, but not as it was written. */
  faultsIn?(entry: LevelEntry<L>): Problem[];
}

interface WithLevelFiles<L extends Level> {
  readonly format: LevelFormat<L>;
  readonly builtIn: BuiltIn;
}

interface WithFixedLevels<L extends Level> {
  readonly format?: undefined;
  readonly levels: readonly L[];
}

/** What the command needs to know of a game. */
export type CliGame<L extends Level = Level, W extends World = World> = Playable<L, W> &
  (WithLevelFiles<L> | WithFixedLevels<L>);
