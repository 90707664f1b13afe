import { MAX_REPLY_LENGTH, type Point } from "../engine/game.ts";
import { type Columns, table, type World } from "../engine/world.ts";
import { REGISTER_COUNT, type SwitchProgram } from "./pits-program.ts";

export const DEFAULT_SIDE = 21;
export const MAX_SIDE = 64;

/** The manual's tile numbers, which programs and the command's JSON also use. */
export const Tile = {
  Nothing: 0,
  Wall: 1,
  Sign: 2,
  Pillar: 10,
  Box: 50,
  BlueBarrel: 51,
  Barrel: 52,
  StuckBarrel: 53,
  ClearObject: 99,
  Floor: 100,
  /** Gems and keys run from here, in `Item` order. */
  RedGem: 102,
  BlueKey: 108,
  ArrowUp: 109,
  ArrowRight: 110,
  ArrowDown: 111,
  ArrowLeft: 112,
  SunkBox: 113,
  Plate: 114,
  Switch: 115,
  /** Locked switches run from here, in the order of their keys. */
  RedLock: 116,
  BlueLock: 118,
  Water: 119,
  Player: 150,
  ClearGround: 199,
} as const;

export const Item = { RedGem: 0, GreenGem: 1, BlueGem: 2, YellowGem: 3, RedKey: 4, GreenKey: 5, BlueKey: 6 } as const;
export const ITEM_NAMES = ["red-gem", "green-gem", "blue-gem", "yellow-gem", "red-key", "green-key", "blue-key"];
export const GEM_COUNT = 4;

/** The actions beyond the common five. An item is used with `UseItem + item`. */
export const PitsAction = { UseItem: 5, Answer: 12 } as const;

/** The arrow that points the way of each common action. */
export const ARROWS: readonly number[] = [Tile.Nothing, Tile.ArrowLeft, Tile.ArrowRight, Tile.ArrowUp, Tile.ArrowDown];

export type Legend = Readonly<Record<string, number>>;

const numbered = (symbols: string, first: number): Legend =>
  Object.fromEntries(Array.from(symbols, (symbol, index) => [symbol, first + index]));

export const GROUND_LEGEND: Legend = {
  ":": Tile.Nothing,
  ".": Tile.Floor,
  ...numbered("rgbyRGB^>v<=os123~", Tile.RedGem),
};

/** A barrel on a plate or in water needs no character of its own: the ground decides which it is. */
export const OBJECT_LEGEND: Legend = {
  ".": Tile.Nothing,
  "#": Tile.Wall,
  "?": Tile.Sign,
  I: Tile.Pillar,
  $: Tile.Barrel,
  x: Tile.Box,
  "@": Tile.Player,
};

export const isGround = (tile: number): boolean => tile === Tile.Floor || (tile >= Tile.RedGem && tile <= Tile.Water);
export const isWalkable = (ground: number): boolean => ground !== Tile.Nothing && ground !== Tile.Water;
export const isItem = (ground: number): boolean => ground >= Tile.RedGem && ground <= Tile.BlueKey;
export const isArrow = (ground: number): boolean => ground >= Tile.ArrowUp && ground <= Tile.ArrowLeft;
export const isFixed = (object: number): boolean =>
  object === Tile.Wall || object === Tile.Sign || object === Tile.Pillar;
export const isBarrel = (object: number): boolean => object >= Tile.BlueBarrel && object <= Tile.StuckBarrel;
export const isLoose = (object: number): boolean => object >= Tile.Box && object <= Tile.StuckBarrel;
export const isPushable = (object: number): boolean => object >= Tile.Box && object <= Tile.Barrel;

/** Whether `MAP#` accepts this number. */
export const isMappable = (tile: number): boolean =>
  tile === Tile.Nothing ||
  tile === Tile.ClearObject ||
  tile === Tile.ClearGround ||
  isGround(tile) ||
  isFixed(tile) ||
  isLoose(tile);

export interface PitsLevel {
  readonly name: string;
  /** Rows of `GROUND_LEGEND` characters, all one length. */
  readonly ground: readonly string[];
  /** Rows of `OBJECT_LEGEND` characters, the same size as `ground`. */
  readonly objects: readonly string[];
  readonly programs: readonly SwitchProgram[];
  /** Empty for none. */
  readonly password: string;
}

export const GemState = { Off: 0, On: 1, Used: 2 } as const;

/** A switch that went down silently also comes up silently. */
export const SwitchState = { Up: 0, Down: 1, SilentlyDown: 2 } as const;

/** Why a program runs. */
export const Trigger = { None: 0, Press: 1, Release: 2, Bump: 3 } as const;

export const Deed = { Stood: 0, Walked: 1, Pushed: 2, Pulled: 3, Bumped: 4 } as const;

export const PitsEvent = {
  Stepped: 0,
  Pushed: 1,
  Pulled: 2,
  Bumped: 3,
  Waited: 4,
  Carried: 5,
  BarrelPlaced: 6,
  Splashed: 7,
  Fell: 8,
  GemTaken: 9,
  KeyTaken: 10,
  GemOn: 11,
  GemOff: 12,
  ArrowLaid: 13,
  Unlocked: 14,
  Refused: 15,
  SwitchPressed: 16,
  SwitchReleased: 17,
  SignRead: 18,
  Appeared: 19,
  Teleported: 20,
  LevelWon: 21,
} as const;

/** Cell 0 is in the ring of empty space around the level, so it can stand for "none". */
export const NOWHERE = 0;

export function pitsLayout(cells: number, noticeLength: number) {
  return {
    Position: table(2, { cell: Int16Array }),
    /** `facing` is an action code; `deed` is what he did in the latest tick. */
    Walker: table(2, { facing: Uint8Array, deed: Uint8Array, moves: Int32Array, pushes: Int32Array }),
    Grid: table(cells, { ground: Uint8Array, object: Uint8Array }),
    /** `due` is a `Trigger` that this turn has yet to run, which outlasts a tick while a reply is awaited. */
    Switches: table(cells, { state: Uint8Array, due: Uint8Array }),
    /** The latest tick: the direction in which an object arrived, and whether `APPEAR#` changed the cell. */
    Trail: table(cells, { arrival: Uint8Array, appeared: Uint8Array }),
    Gems: table(GEM_COUNT, { state: Uint8Array }),
    Registers: table(REGISTER_COUNT, { value: Uint8Array }),
    /** The program that waits for a reply, or `NOWHERE`, and the statement after its `INPUT#`. */
    Waiting: table(1, { cell: Int16Array, next: Uint16Array }),
    /** UTF-16, after its length. */
    Reply: table(1 + MAX_REPLY_LENGTH, { text: Uint16Array }),
    /** After its length, for each message or picture of the latest tick: cell, statement, and the values it shows. */
    Notices: table(1 + noticeLength, { log: Int32Array }),
  };
}

export type PitsComponents = Columns<ReturnType<typeof pitsLayout>>;

export interface PitsWorld extends World<PitsComponents> {
  readonly width: number;
  readonly height: number;
  /** Cells in a row of the grid, ring included. */
  readonly stride: number;
  /** Cells moved by each of the common actions. */
  readonly steps: readonly number[];
  readonly player: number;
  /** By cell. */
  readonly programs: ReadonlyMap<number, SwitchProgram>;
  /** The items he came in with, which a restart gives back. */
  readonly itemsAtStart: readonly number[];
  /** The cells of plates that need no barrel. */
  readonly decoration: ReadonlySet<number>;
  /** It is won only after a push. */
  readonly startsSolved: boolean;
}

/** Takes a tile's position from 0. Thanks to the ring, the grid itself counts from 1, as programs do. */
export const cellAt = ({ stride }: { stride: number }, x: number, y: number): number => (y + 1) * stride + x + 1;
export const columnOf = (world: PitsWorld, cell: number): number => (cell % world.stride) - 1;
export const rowOf = (world: PitsWorld, cell: number): number => Math.floor(cell / world.stride) - 1;
export const tileOf = (world: PitsWorld, cell: number): Point => ({ x: columnOf(world, cell), y: rowOf(world, cell) });

export const isInside = ({ width, height }: { width: number; height: number }, x: number, y: number): boolean =>
  x >= 0 && y >= 0 && x < width && y < height;

export const playerCell = (world: PitsWorld): number => world.components.Position.cell[world.player];
export const countsAsPlate = (world: PitsWorld, cell: number): boolean =>
  world.components.Grid.ground[cell] === Tile.Plate && !world.decoration.has(cell);
export const isGemOn = (world: PitsWorld, gem: number): boolean => world.components.Gems.state[gem] !== GemState.Off;
export const isGhost = (world: PitsWorld): boolean => isGemOn(world, Item.GreenGem);
export const isAwaitingReply = (world: PitsWorld): boolean => world.components.Waiting.cell[0] !== NOWHERE;
