import { type Columns, table, type World } from "../engine/world.ts";

/** The most cells along either side of a cave. */
export const MAX_CAVE_SIZE = 32;

/** `Edge` is what lies outside the cave; no cell holds it. */
export const Tile = { Empty: 0, Rock: 1, Gold: 2, Dynamite: 3, Edge: 4 } as const;

/** Each tile's character, in `Tile` order. */
export const TILE_SYMBOLS = ".#$!";
export const MINER_SYMBOL = "&";

export interface CaveLevel {
  readonly name: string;
  /** From 1 to 32 rows of one length, from 1 to 32 characters of `.#$!&`. */
  readonly rows: readonly string[];
}

export interface Tuning {
  readonly goldPoints: number;
  readonly dynamitePoints: number;
  readonly cavePoints: number;
}

/** The action beyond the common five. */
export const CaveAction = { Blast: 5 } as const;

/** What a rock did in the latest tick. */
export const RockMotion = { Still: 0, Shaking: 1, Falling: 2 } as const;

export const CaveEvent = {
  MinerStepped: 0,
  GoldTaken: 1,
  DynamiteTaken: 2,
  Blasted: 3,
  /** On each cell that a blast clears. */
  Smoke: 4,
  NoDynamite: 5,
  GoldDestroyed: 6,
  /** Once for a whole stack, on its lowest rock. */
  RockLoosened: 7,
  RockLanded: 8,
  CaveWon: 9,
} as const;

/** The miner is the only entity. The cave is grids, in reading order. */
export function caveLayout(cells: number) {
  return {
    Position: table(2, { x: Int8Array, y: Int8Array }),
    /** `facing` is -1 for left, 1 for right. */
    Miner: table(2, { facing: Int8Array }),
    Satchel: table(2, { dynamite: Int16Array }),
    Terrain: table(cells, { tile: Uint8Array }),
    /** `startRow` travels with a rock, so that it keeps its looks as it falls. */
    Rock: table(cells, { motion: Uint8Array, startRow: Uint8Array }),
    /** Every rock is at rest, and will be until the miner steps or blasts. */
    Rockfall: table(1, { isOver: Uint8Array }),
    /** `goldLeft` is what the miner has yet to collect, so it still counts a nugget that he has blown up. */
    Tally: table(1, { score: Int32Array, goldLeft: Int16Array }),
  };
}

export type CaveComponents = Columns<ReturnType<typeof caveLayout>>;

export interface CaveWorld extends World<CaveComponents> {
  readonly tuning: Tuning;
  readonly width: number;
  readonly height: number;
  readonly startScore: number;
  readonly miner: number;
}

export const cellAt = (world: CaveWorld, x: number, y: number): number => y * world.width + x;

export function tileAt(world: CaveWorld, x: number, y: number): number {
  const isInside = x >= 0 && y >= 0 && x < world.width && y < world.height;
  return isInside ? world.components.Terrain.tile[cellAt(world, x, y)] : Tile.Edge;
}
