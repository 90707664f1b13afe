import { isMappable, Tile } from "../../components/pits.ts";
import {
  type Comparison,
  MAX_VALUE,
  type Message,
  type Operand,
  type Place,
  Register,
  registerName,
  registerNumber,
  type Statement,
} from "../../components/pits-program.ts";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** One statement's text, upper-cased and with no white space outside braces. */
export interface Piece {
  text: string;
  /** For each character, its offset in the program. */
  readonly offsets: number[];
}

/** Something wrong at an offset in a program. */
export interface Fault {
  readonly code: string;
  readonly message: string;
  readonly offset: number;
}

/** A position in a statement: where each of its two operands begins and ends in the `Piece`. */
export type PlaceSpan = Readonly<Record<"x" | "y", readonly [start: number, end: number]>>;

const READ_ONLY: readonly number[] = [Register.PlayerX, Register.PlayerY, Register.Over, Register.Under];

/** Splits a program at its colons, no further than its reader goes. */
export function* statementsIn(program: string): Generator<Piece> {
  let piece: Piece = { text: "", offsets: [] };
  let inBraces = false;
  for (let offset = 0; offset < program.length; offset++) {
    const character = program[offset];
    if (!inBraces && character === ":") {
      if (piece.text !== "") yield piece;
      piece = { text: "", offsets: [] };
    } else if (inBraces || /\S/.test(character)) {
      piece.text += !inBraces && /[a-z]/.test(character) ? character.toUpperCase() : character;
      piece.offsets.push(offset);
      inBraces = character === "{" || (inBraces && character !== "}");
    }
  }
  if (piece.text !== "") yield piece;
}

export const splitStatements = (program: string): Piece[] => [...statementsIn(program)];

/** Reads one statement from left to right. The first fault stands; what is read after it is thrown away. */
class Cursor {
  fault: Fault | undefined;
  at = 0;
  readonly places: PlaceSpan[] = [];

  constructor(
    private readonly piece: Piece,
    private readonly size: Size,
  ) {}

  fail(code: string, message: string, at = this.at): void {
    const { offsets } = this.piece;
    this.fault ??= { code, message, offset: offsets[at] ?? offsets[offsets.length - 1] + 1 };
  }

  /** Takes what a sticky pattern matches here. */
  take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.piece.text)?.[0];
    this.at += found?.length ?? 0;
    return found;
  }

  need(pattern: RegExp, wanted: string): string {
    const found = this.take(pattern);
    if (found === undefined) this.fail("syntax", `Expected ${wanted} here.`);
    return found ?? "";
  }

  /** A register, or a number that `objection` finds nothing to say against. */
  operand(objection?: (value: number) => [code: string, message: string] | undefined): Operand {
    const start = this.at;
    const word = this.need(/R[0-9A-Z]|-?\d+/y, "a number or a register");
    if (word[0] === "R") return { register: registerNumber(word[1]) };
    const value = Number(word);
    if (word[0] === "-" || value > MAX_VALUE) this.fail("number-range", `Numbers run from 0 to ${MAX_VALUE}.`, start);
    const objected = objection?.(value);
    if (objected) this.fail(...objected, start);
    return value;
  }

  private coordinate(noun: string, limit: number): Operand {
    return this.operand((value) =>
      value >= 1 && value <= limit
        ? undefined
        : ["off-level", `There is no ${noun} ${value}: this level's ${noun}s run from 1 to ${limit}.`],
    );
  }

  place(): Place {
    const start = this.at;
    const x = this.coordinate("column", this.size.width);
    const comma = this.at;
    this.need(/,/y, "a comma");
    const y = this.coordinate("row", this.size.height);
    if (!this.fault) this.places.push({ x: [start, comma], y: [comma + 1, this.at] });
    return { x, y };
  }

  tile(): Operand {
    return this.operand((value) => {
      if (value === Tile.Player)
        return ["unknown-tile", "Tile 150, the player, cannot be placed; move him with TPORT#."];
      return isMappable(value) ? undefined : ["unknown-tile", `There is no tile ${value}.`];
    });
  }

  target(): number {
    const start = this.at;
    const register = registerNumber(this.need(/R[0-9A-Z]/y, "a register, such as RA,").slice(1));
    if (READ_ONLY.includes(register)) this.fail("read-only", `${registerName(register)} can only be read.`, start);
    return register;
  }

  braced(): string {
    const start = this.at;
    this.need(/\{/y, "text in { }");
    const text = this.take(/[^}]*/y) ?? "";
    if (!this.take(/\}/y)) this.fail("syntax", "This { has no closing }.", start);
    return text;
  }

  list<Entry>(readEntry: () => Entry): Entry[] {
    const entries = [readEntry()];
    while (!this.fault && this.take(/;/y)) entries.push(readEntry());
    return entries;
  }
}

function toMessage(text: string): Message {
  // Lower case names a register only as a word of its own, so that "rock&roll" stays as written.
  const parts = text.replaceAll("@", "\n").split(/&(?=R[\dA-Z]|\w\w\b)[Rr]([\dA-Za-z])/);
  return {
    pieces: parts.filter((_, index) => index % 2 === 0),
    registers: parts.filter((_, index) => index % 2 === 1).map(registerNumber),
  };
}

function readComparison(cursor: Cursor): Comparison {
  const start = cursor.at;
  const signs = cursor.need(/[<>=!]+/y, "one of < > = !");
  if (signs.length > 1) cursor.fail("comparison", 'Only one sign is allowed: <, >, =, or ! for "not equal".', start);
  return signs as Comparison;
}

/** Reads what follows the `#`. Jumps are left at 0 for the program's parser to fill in. */
function readArguments(cursor: Cursor, command: string): Statement | undefined {
  switch (command) {
    case "ON":
    case "OFF":
    case "ENDIF":
    case "SILENT":
    case "END":
    case "POP":
      return { command };
    case "MAP":
    case "APPEAR": {
      if (cursor.take(/\*$/y)) cursor.fail("undrawn-change", "Draw the changes that this * stands for.", cursor.at - 1);
      const changes = cursor.list(() => {
        const place = cursor.place();
        cursor.need(/,/y, "a comma and a tile number");
        return { ...place, tile: cursor.tile() };
      });
      return { command, changes };
    }
    case "TPORT": {
      const swaps = cursor.list((): [Place, Place] => {
        const here = cursor.place();
        cursor.need(/=/y, "= and a second position");
        return [here, cursor.place()];
      });
      return { command, swaps };
    }
    case "LET":
    case "ADD":
    case "SUB": {
      const register = cursor.target();
      cursor.need(command === "LET" ? /=/y : /,/y, command === "LET" ? "=" : "a comma");
      return { command, register, value: cursor.operand() };
    }
    case "TEXT":
    case "INPUT":
      return { command, message: toMessage(cursor.braced()) };
    case "PIC":
      return { command, message: { pieces: [cursor.braced()], registers: [] } };
    case "IF":
      return {
        command,
        left: cursor.operand(),
        comparison: readComparison(cursor),
        right: cursor.operand(),
        skipTo: 0,
      };
    case "IF$":
      return { command, answer: cursor.braced(), skipTo: 0 };
    case "ELSE":
      return { command, skipTo: 0 };
    case "SHAVE":
      return { command, length: cursor.operand() };
    default:
      return undefined;
  }
}

/** A faulty statement still comes back if its command is known, so that a wrong `IF#` keeps its `ENDIF#`. */
export function parseStatement(
  piece: Piece,
  size: Size,
): { statement?: Statement; fault?: Fault; places?: PlaceSpan[] } {
  const cursor = new Cursor(piece, size);
  const command = cursor.need(/[A-Z]+\$?/y, "a command");
  if (!cursor.take(/#/y)) cursor.fail("missing-hash", `${command} needs a # after it.`);
  const statement = readArguments(cursor, command);
  if (command && !statement) {
    const message = `There is no command called ${command.slice(0, 20)}.`;
    return { fault: { code: "unknown-command", message, offset: piece.offsets[0] } };
  }
  cursor.need(/$/y, "a colon or the end of the program");
  return { statement, fault: cursor.fault, places: cursor.places };
}
