import { cellAt, GEM_COUNT, isBarrel, type PitsWorld, Tile } from "../../components/pits.ts";
import { type Operand, type Place, Register, type SwitchProgram } from "../../components/pits-program.ts";

/** What a program may do to a cell, as bits. */
export const May = { Change: 1, PutBarrel: 2, PutBox: 4 } as const;

/** All that a level's programs could ever do, whatever their conditions. It errs towards too much. */
export interface Powers {
  /** `May` bits, by cell. */
  readonly cells: Uint8Array;
  /** The gems that they can hand out, a bit for each `Item`. */
  gems: number;
  canWin: boolean;
  canTeleport: boolean;
}

function changeTo(tile: Operand): number {
  if (typeof tile !== "number") return May.Change | May.PutBarrel | May.PutBox;
  return May.Change | (isBarrel(tile) ? May.PutBarrel : 0) | (tile === Tile.Box ? May.PutBox : 0);
}

/** A bit for the gem that is this many after the first, if there is one. */
const gemBit = (gem: number): number => (gem >= 0 && gem < GEM_COUNT ? 1 << gem : 0);

function addPowers(powers: Powers, world: PitsWorld, { tile, statements }: SwitchProgram): void {
  /** RX and RY are the program's own place, unless it writes to them. Any other register could hold anything. */
  function valuesOf(operand: Operand, own: number, ownValue: number, size: number): number[] {
    if (typeof operand === "number") return operand >= 1 && operand <= size ? [operand - 1] : [];
    const isKnown = operand.register === own && !statements.some((it) => "register" in it && it.register === own);
    return isKnown ? [ownValue] : [...Array(size).keys()];
  }

  function mark({ x, y }: Place, bits: number): void {
    for (const row of valuesOf(y, Register.Y, tile.y, world.height)) {
      for (const column of valuesOf(x, Register.X, tile.x, world.width))
        powers.cells[cellAt(world, column, row)] |= bits;
    }
  }

  for (const statement of statements) {
    if (statement.command === "END") powers.canWin = true;
    if ("register" in statement) powers.gems |= gemBit(statement.register - Register.Items);
    for (const change of "changes" in statement ? statement.changes : []) {
      mark(change, changeTo(change.tile));
      powers.gems |= typeof change.tile === "number" ? gemBit(change.tile - Tile.RedGem) : -1;
    }
    for (const place of "swaps" in statement ? statement.swaps.flat() : []) {
      mark(place, May.Change | May.PutBarrel | May.PutBox);
      powers.canTeleport = true;
    }
  }
}

export function powersOf(world: PitsWorld, programs: Iterable<SwitchProgram> = world.programs.values()): Powers {
  const cells = new Uint8Array(world.components.Grid.ground.length);
  const powers: Powers = { cells, gems: 0, canWin: false, canTeleport: false };
  for (const program of programs) addPowers(powers, world, program);
  return powers;
}

/** Whether a program does nothing but show messages and pictures. */
export const onlyTalks = ({ statements }: SwitchProgram): boolean =>
  statements.every(({ command }) => !/MAP|APPEAR|TPORT|LET|ADD|SUB|INPUT|SHAVE|END$/.test(command));
