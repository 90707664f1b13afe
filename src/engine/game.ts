import { Header, isPlaying, type World } from "./world.ts";

/** The actions that every game has. A game's own codes follow on from these. */
export const Action = { Wait: 0, Left: 1, Right: 2, Up: 3, Down: 4 } as const;
export const COMMON_ACTIONS = ["wait", "left", "right", "up", "down"] as const;

/** Tiles moved by each common action. */
export const STEP_X: readonly number[] = [0, -1, 1, 0, 0];
export const STEP_Y: readonly number[] = [0, 0, 0, -1, 1];

export const isDirection = (action: number): boolean => action >= Action.Left && action <= Action.Down;

export const DEFAULT_SEED = 1;
export const MAX_REPLY_LENGTH = 64;

export interface Level {
  readonly name: string;
  /** Its author's advice, a paragraph a line. */
  readonly hint?: string;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** With the level and the actions, this decides everything that happens. */
export interface Start {
  readonly seed: number;
  /** The integers handed on by the previous level. */
  readonly carry: readonly number[];
}

/** The rules of one game. Saving, undo, replays, links and the command are all built on this alone. */
export interface Game<L extends Level = Level, W extends World = World> {
  readonly id: string;
  /** Raised whenever the same actions could give a different result. */
  readonly rulesVersion: number;
  /** 0 for a game that takes turns, where nothing happens until the player acts. */
  readonly ticksPerSecond: number;
  /** Script names, indexed by action code. */
  readonly actions: readonly string[];
  /** The action that carries typed text, if there is one. */
  readonly replyAction?: number;
  readonly defaultCarry: readonly number[];
  createWorld(level: L, start: Start): W;
  /** Runs the systems once. Call `advance` instead. */
  step(world: W, action: number, reply: string): void;
  /** What the next attempt starts with: the next level's after a win, and this level's again otherwise. */
  carryOut(world: W): number[];
  /** Makes a function that gives this game's fields in the command's JSON. Call it after every tick. */
  observer(world: W): () => { player: Point } & Record<string, unknown>;
  /** The moves so far, in a game where not every tick is one. Runs are ranked by this. */
  countMoves?(world: W): number;
  /** Rewrites a script in the game's own shorthand as action words; undefined if it is not in that shorthand. */
  expandShorthand?(script: string): string | undefined;
}

export function defaultStart(game: Game): Start {
  return { seed: DEFAULT_SEED, carry: game.defaultCarry };
}

/** Plays one tick. A level that has ended stays as it is. */
export function advance<W extends World>(game: Game<Level, W>, world: W, action: number, reply = ""): void {
  world.events.count = 0;
  if (!isPlaying(world)) return;
  world.header[Header.Tick]++;
  game.step(world, action, reply);
}
