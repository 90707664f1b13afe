import { cellAt, columnOf, isInside, NOWHERE, type PitsWorld, playerCell, rowOf, Tile } from "../../components/pits.ts";
import { MAX_VALUE, type Operand, type Place, Register } from "../../components/pits-program.ts";

/** The cell at a program's position, which counts from 1; `NOWHERE` if it is off the level. */
function cellOrNowhere(world: PitsWorld, x: number, y: number): number {
  return isInside(world, x - 1, y - 1) ? cellAt(world, x - 1, y - 1) : NOWHERE;
}

/** The upper layer as programs see it, with the player in it. */
export function objectAt(world: PitsWorld, cell: number): number {
  return cell === playerCell(world) ? Tile.Player : world.components.Grid.object[cell];
}

export function readRegister(world: PitsWorld, register: number): number {
  const { value } = world.components.Registers;
  switch (register) {
    case Register.PlayerX:
      return columnOf(world, playerCell(world)) + 1;
    case Register.PlayerY:
      return rowOf(world, playerCell(world)) + 1;
    case Register.Over:
      return objectAt(world, cellOrNowhere(world, value[Register.X], value[Register.Y]));
    case Register.Under:
      return world.components.Grid.ground[cellOrNowhere(world, value[Register.X], value[Register.Y])];
    default:
      return value[register];
  }
}

export function writeRegister(world: PitsWorld, register: number, value: number): void {
  world.components.Registers.value[register] = Math.max(0, Math.min(MAX_VALUE, value));
}

export function addToRegister(world: PitsWorld, register: number, amount: number): void {
  writeRegister(world, register, readRegister(world, register) + amount);
}

export function evaluate(world: PitsWorld, operand: Operand): number {
  return typeof operand === "number" ? operand : readRegister(world, operand.register);
}

export function cellOf(world: PitsWorld, place: Place): number {
  return cellOrNowhere(world, evaluate(world, place.x), evaluate(world, place.y));
}
