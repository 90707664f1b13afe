import { GEM_COUNT, ITEM_NAMES, isGemOn, type PitsWorld, playerCell, Tile, tileOf } from "../../components/pits.ts";
import { Register } from "../../components/pits-program.ts";
import type { Point } from "../../engine/game.ts";
import { readRegister } from "./registers.ts";

export interface Tally {
  /** Turns taken: steps and waits. */
  readonly moves: number;
  readonly pushes: number;
  readonly plates: number;
  readonly platesCovered: number;
}

/** How many he has of each `Item`. */
export const inventoryOf = (world: PitsWorld): number[] =>
  ITEM_NAMES.map((_, item) => readRegister(world, Register.Items + item));

/** Whether each `Item` is switched on. Keys never are. */
export const activeItemsOf = (world: PitsWorld): boolean[] =>
  ITEM_NAMES.map((_, item) => item < GEM_COUNT && isGemOn(world, item));

/** From 0. */
export const playerTile = (world: PitsWorld): Point => tileOf(world, playerCell(world));

export function tallyOf(world: PitsWorld): Tally {
  const { Grid, Walker } = world.components;
  return {
    moves: Walker.moves[world.player],
    pushes: Walker.pushes[world.player],
    plates: Grid.ground.filter((tile) => tile === Tile.Plate).length - world.decoration.size,
    platesCovered: Grid.object.filter((tile) => tile === Tile.BlueBarrel).length,
  };
}
