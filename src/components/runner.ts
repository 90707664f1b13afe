import { type Blueprint, type Columns, table, type World } from "../engine/world.ts";

/** In tiles. */
export interface LevelSize {
  readonly width: number;
  readonly height: number;
}

/** The size of a level that states none. */
export const DEFAULT_SIZE: LevelSize = { width: 28, height: 16 };
export const MIN_SIZE: LevelSize = { width: 8, height: 6 };
export const MAX_SIZE: LevelSize = { width: 48, height: 32 };
/** Under standard rules. */
export const MAX_GUARDS = 6;

/** Units along a tile's side. 72 makes every speed a whole number. */
export const TILE = 72;
export const HALF_TILE = TILE / 2;

/**
 * The grid is ringed with wall, so that no system checks bounds. A cell is an index into it. Its rows are as long in
 * every level, so that a step is a constant and a cell's place needs no division.
 */
const ROW_BITS = 6;
export const ROW = 1 << ROW_BITS;
export const cellCount = ({ height }: LevelSize): number => ROW * (height + 2);
export const MAX_CELLS = cellCount(MAX_SIZE);
/** Enough for any cell, or any count of tiles, when it is packed with other numbers. */
export const CELL_BITS = 12;
/** Cell 0 is in the ring, so it can stand for "none". */
export const NOWHERE = 0;

export const cellAt = (x: number, y: number): number => (y + 1) * ROW + x + 1;
export const columnOf = (cell: number): number => (cell & (ROW - 1)) - 1;
export const rowOf = (cell: number): number => (cell >> ROW_BITS) - 1;

/** Cells moved by each of the common actions. */
export const CELL_STEP: readonly number[] = [0, -1, 1, -ROW, ROW];

export const Tile = {
  Empty: 0,
  Brick: 1,
  Wall: 2,
  Ladder: 3,
  Rope: 4,
  HiddenLadder: 5,
  Gold: 6,
  FalseBrick: 7,
  Hole: 8,
} as const;

/** Each tile's character, in `Tile` order. */
export const TILE_SYMBOLS = ".#@H-S$Xo";
export const RUNNER_SYMBOL = "&";
export const GUARD_SYMBOL = "0";

export type RuleSetName = "standard" | "classic" | "1983";

export interface RunnerLevel {
  readonly name: string;
  /** Its author's advice, a paragraph a line. */
  readonly hint?: string;
  readonly rules: RuleSetName;
  /** Equally long rows of characters from `.#@H-S$X&0`. They give the level its size. */
  readonly rows: readonly string[];
}

export const sizeOf = ({ rows }: RunnerLevel): LevelSize => ({ width: rows[0].length, height: rows.length });

/** How a guard chooses his way. */
export const Brain = {
  /** He takes a shortest route. */
  Pathfinding: 0,
  /** He looks along his row, as in 1983. */
  Scanning: 1,
} as const;

/** The slowest that anyone can go, in ticks a tile. */
export const MAX_PACE = 36;

/** The numbers, switches and guard brain that make a rule set. Times are in ticks, and a pace is ticks a tile. */
export interface Tuning {
  readonly runnerPace: number;
  /** For the first quarter tile after a standstill, so that a tap is exactly one quarter. */
  readonly runnerStartPace: number;
  /** With one guard in the level, with two, and so on. The last also serves for any more. */
  readonly guardPaces: readonly number[];
  readonly guardBrain: number;
  readonly maxGuards: number;
  /** A level with too many guards is played with the last of them, instead of being refused. */
  readonly dropsSpareGuards: boolean;
  readonly touchDistance: number;
  readonly digTicks: number;
  readonly digWaitTicks: number;
  readonly holeTicks: number;
  /** The end of `holeTicks`, in which the brick is seen growing back. */
  readonly regrowTicks: number;
  readonly trappedTicks: number;
  readonly returnTicks: number;
  /** In tiles: the nearest to the runner that a buried guard comes back. */
  readonly returnDistance: number;
  readonly minCarryTicks: number;
  readonly maxCarryTicks: number;
  /** How long overdue gold must be before a guard puts it on the nearest firm tile instead of his own. */
  readonly overdueTicks: number;
  /** He does so even on the move, as he may pace a rope for ever. */
  readonly dropsOverdueOnTheMove: boolean;
  /** How long a guard stays on a head when stepping off gains him nothing. At most 255. */
  readonly patienceTicks: number;
  readonly digsFromLadders: boolean;
  readonly runnerClimbsOut: boolean;
  readonly bottomlessHolesTrap: boolean;
  readonly anyHeadHolds: boolean;
  readonly goldPoints: number;
  readonly trapPoints: number;
  readonly buryPoints: number;
  readonly levelPoints: number;
}

/** The actions beyond the common five. */
export const RunnerAction = { DigLeft: 5, DigRight: 6, GiveUp: 7 } as const;

export const Stance = {
  /** On a floor, ladder, rope or head, and free to move. */
  Footed: 0,
  Falling: 1,
  /** Has let go of a rope or rim, which must not catch him again. */
  LettingGo: 2,
  ClimbingOut: 3,
  /** Above a hole that he has climbed out of. */
  OnRim: 4,
  Trapped: 5,
  /** A guard who is out of play. His position is where he will come back, or `NOWHERE`. */
  Buried: 6,
} as const;

export const GoldState = { Lying: 0, Carried: 1, Taken: 2 } as const;

export const Fate = { Alive: 0, Caught: 1, Buried: 2, GaveUp: 3 } as const;

export const RunnerEvent = {
  GoldTaken: 0,
  LadderShown: 1,
  DigStarted: 2,
  DigCancelled: 3,
  HoleOpened: 4,
  HoleClosed: 5,
  GuardTrapped: 6,
  GuardClimbing: 7,
  GuardBuried: 8,
  GuardReturned: 9,
  GoldStolen: 10,
  GoldDropped: 11,
  RunnerFell: 12,
  RunnerLanded: 13,
  RunnerStepped: 14,
  RunnerLost: 15,
  LevelWon: 16,
  /** Why a dig was refused. Each is reported on the tile that is at fault. */
  DigHitStone: 17,
  DigFoundNothing: 18,
  DigBlocked: 19,
  DigBlockedByGuard: 20,
  DigFromHandhold: 21,
} as const;

/** The components that mark each kind of entity. Whatever has a `Position` is an actor. */
export type Kind = "Position" | "Hole" | "HiddenLadder" | "Gold";

/**
 * `lengthFor` gives the highest id of a kind, plus one: snapshots are copied by the million, so no column is longer
 * than it need be. Every actor has a place in all the actors' columns, which read 0 for a component that he lacks.
 */
export function runnerLayout(size: LevelSize, lengthFor: (kind: Kind) => number) {
  const actors = lengthFor("Position");
  return {
    /** The cell that holds his centre, and his offset from its middle. At least one offset is always 0. */
    Position: table(actors, { cell: Int16Array, offsetX: Int8Array, offsetY: Int8Array }),
    Motion: table(actors, {
      stance: Uint8Array,
      /** The direction he wants to go this tick, as an action code. */
      intent: Uint8Array,
      /** The direction of his latest movement. */
      heading: Uint8Array,
      /** -1 for left, 1 for right. */
      facing: Int8Array,
      /** The pace of the stride he is in. */
      pace: Uint8Array,
      /** Ticks since he moved, up to 255. */
      stillTicks: Uint8Array,
    }),
    Gait: table(actors, {
      /** The ticks that a tile takes him. */
      pace: Uint8Array,
      /** His pace for the first stride after a standstill. */
      startPace: Uint8Array,
      /** The units that he goes before he can stop or turn. It divides a tile. */
      stride: Uint8Array,
    }),
    /** Switches for the systems that move everybody. */
    Body: table(actors, {
      /** He waits for a guard who is in his way, and stands only on one who has stopped. He needs a whole-tile stride. */
      queues: Uint8Array,
      /** Any guard's head holds him up, and carries him. */
      ridesHeads: Uint8Array,
      /** Down on a rope or rim is a fall at once. */
      letsGo: Uint8Array,
      /** His steps, falls and landings are reported. */
      isHeard: Uint8Array,
    }),
    /** The player steers him, and the level ends with him. */
    Runner: table(actors, { fate: Uint8Array }),
    Digger: table(actors, {
      /** A press that is waiting: -1 for left, 1 for right. */
      wantedSide: Int8Array,
      waitTicks: Uint8Array,
      /** The brick being dug, or `NOWHERE`. */
      cell: Int16Array,
      ticksLeft: Uint8Array,
    }),
    /** He takes gold for good. */
    Collector: table(actors, {}),
    /** He makes for the runner, with a `Brain`. */
    Hunter: table(actors, {
      brain: Uint8Array,
      /** The cell and the runner's row of his latest scan, packed, or 0 if the terrain has changed since. */
      scanned: Int32Array,
      /** What that scan chose. One who is blocked would otherwise scan on every tick. */
      way: Uint8Array,
    }),
    /** His touch catches the runner, and holes trap him. `ticksLeft` counts down while he is trapped or buried. */
    Guard: table(actors, { ticksLeft: Int16Array }),
    /** `gold` is an entity, or 0. `ticksLeft` is below 0 when overdue. He must not take gold again in `droppedAt`. */
    Carrier: table(actors, { gold: Int16Array, ticksLeft: Int16Array, droppedAt: Int16Array }),
    /** A pool: a hole with no ticks left is closed, and free for the next dig. */
    Hole: table(lengthFor("Hole"), { cell: Int16Array, ticksLeft: Int16Array }),
    /** `shownAt` is the tick on which it appeared. */
    HiddenLadder: table(lengthFor("HiddenLadder"), { shown: Uint8Array, shownAt: Int32Array }),
    Gold: table(lengthFor("Gold"), { cell: Int16Array, state: Uint8Array }),
    Terrain: table(cellCount(size), { tile: Uint8Array }),
    Tally: table(1, { men: Int32Array, score: Int32Array, goldLeft: Int16Array, openHoles: Uint8Array }),
  };
}

export type RunnerComponents = Columns<ReturnType<typeof runnerLayout>>;
export type RunnerBlueprint = Blueprint<RunnerComponents>;

/** Ways through the level as guards see it. It follows from the level alone, so it is a cache and not state. */
export interface RouteMap {
  /** For each cell, a bit for each direction that leads out of it. */
  readonly exits: Uint8Array;
  /** Plans, one after another: each is the first step to one goal from every cell. They are made as goals come up. */
  readonly ways: Uint8Array;
  /** For each goal, where its plan ends in `ways`, or 0 if it has none. */
  readonly planEnds: Int32Array;
  /** How much of `ways` holds plans. */
  used: number;
}

/** The first steps to one goal when holes through thin floors count, and what they were worked out for. */
export interface Shortcuts extends Pick<RouteMap, "exits" | "ways"> {
  map: RouteMap | undefined;
  goal: number;
  readonly holeCells: Int16Array;
}

export interface RunnerWorld extends World<RunnerComponents> {
  readonly size: LevelSize;
  readonly tuning: Tuning;
  /** The terrain as the level began. */
  readonly startTiles: Uint8Array;
  /** The one whom guards hunt and views follow. */
  readonly runner: number;
  readonly hiddenLadder: number;
  /** These are queries, in the order of play: the guards come last, and otherwise it is the map's reading order. */
  readonly actors: readonly number[];
  readonly runners: readonly number[];
  readonly diggers: readonly number[];
  readonly collectors: readonly number[];
  readonly guards: readonly number[];
  readonly hunters: readonly number[];
  readonly carriers: readonly number[];
  readonly holes: readonly number[];
  readonly gold: readonly number[];
  /** Before and after the hidden ladder shows. */
  readonly routeMaps: readonly RouteMap[];
  readonly shortcuts: Shortcuts;
}
