import type { Point } from "../engine/game.ts";

export const MAX_VALUE = 200;
export const MAX_PROGRAMS = 100;
export const MAX_PROGRAM_BYTES = 64 * 1024;

/** A register's number is its name read in base 36: R0 to R9, then RA to RZ. */
export const REGISTER_COUNT = 36;
export const registerNumber = (symbol: string): number => Number.parseInt(symbol, REGISTER_COUNT);
export const registerName = (register: number): string => `R${register.toString(REGISTER_COUNT).toUpperCase()}`;

export const Register = {
  PlayerX: 0,
  PlayerY: 1,
  /** The count of each item, in `Item` order, starts here. */
  Items: 2,
  Reply: 9,
  Over: registerNumber("O"),
  Under: registerNumber("U"),
  X: registerNumber("X"),
  Y: registerNumber("Y"),
} as const;

/** The registers that one level hands to the next, in carry order. The items come first. */
export const CARRIED_REGISTERS: readonly number[] = Array.from("23456789PQRSTVWZ", registerNumber);

export type Operand = number | { readonly register: number };

/** A position as programs give it, counting from 1. */
export interface Place {
  readonly x: Operand;
  readonly y: Operand;
}

export interface Change extends Place {
  readonly tile: Operand;
}

export type Comparison = "<" | ">" | "=" | "!";

/** Words, with a value shown between each piece and the next. */
export interface Message {
  readonly pieces: readonly string[];
  readonly registers: readonly number[];
}

/** `skipTo` is the index of the matching `ELSE#` or `ENDIF#`. It always lies ahead, so every program ends. */
export type Statement =
  | { readonly command: "ON" | "OFF" | "ENDIF" | "SILENT" | "END" | "POP" }
  | { readonly command: "MAP" | "APPEAR"; readonly changes: readonly Change[] }
  | { readonly command: "TPORT"; readonly swaps: readonly (readonly [Place, Place])[] }
  | { readonly command: "LET" | "ADD" | "SUB"; readonly register: number; readonly value: Operand }
  | { readonly command: "TEXT" | "INPUT" | "PIC"; readonly message: Message }
  | {
      readonly command: "IF";
      readonly left: Operand;
      readonly comparison: Comparison;
      readonly right: Operand;
      readonly skipTo: number;
    }
  | { readonly command: "IF$"; readonly answer: string; readonly skipTo: number }
  | { readonly command: "ELSE"; readonly skipTo: number }
  | { readonly command: "SHAVE"; readonly length: Operand };

export interface ProgramSource {
  /** From 0, like every tile outside a program's own text. */
  readonly tile: Point;
  readonly text: string;
}

export interface SwitchProgram extends ProgramSource {
  /** Empty if the text has an error. */
  readonly statements: readonly Statement[];
}

/** Where a run begins. It is past the end when there is nothing to run. */
export function entryOf(statements: readonly Statement[], marker: "ON" | "OFF"): number {
  const found = statements.findIndex(({ command }) => command === marker);
  return found < 0 && marker === "OFF" ? statements.length : found + 1;
}
