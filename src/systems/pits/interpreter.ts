import { columnOf, NOWHERE, type PitsWorld, rowOf } from "../../components/pits.ts";
import { type Comparison, entryOf, Register, type Statement } from "../../components/pits-program.ts";
import { MAX_REPLY_LENGTH } from "../../engine/game.ts";
import { changeTile, teleport } from "./map-changes.ts";
import { postNotice } from "./notices.ts";
import { addToRegister, cellOf, evaluate, writeRegister } from "./registers.ts";
import { win } from "./winning.ts";

const STOP = Number.MAX_SAFE_INTEGER;

const COMPARE: Record<Comparison, (left: number, right: number) => boolean> = {
  "<": (left, right) => left < right,
  ">": (left, right) => left > right,
  "=": (left, right) => left === right,
  "!": (left, right) => left !== right,
};

function lastReply(world: PitsWorld): string {
  const { text } = world.components.Reply;
  return String.fromCharCode(...text.subarray(1, 1 + text[0]));
}

function keepReply(world: PitsWorld, reply: string): void {
  const { text } = world.components.Reply;
  text.fill(0);
  text[0] = Math.min(reply.length, MAX_REPLY_LENGTH);
  for (let index = 0; index < text[0]; index++) text[1 + index] = reply.charCodeAt(index);
}

/** Carries out one statement, and gives the index of the next. */
function execute(world: PitsWorld, cell: number, index: number, statement: Statement): number {
  switch (statement.command) {
    case "MAP":
    case "APPEAR":
      for (const change of statement.changes) {
        changeTile(world, cellOf(world, change), evaluate(world, change.tile), statement.command === "APPEAR");
      }
      break;
    case "TPORT":
      for (const [here, there] of statement.swaps) teleport(world, cellOf(world, here), cellOf(world, there));
      break;
    case "LET":
      writeRegister(world, statement.register, evaluate(world, statement.value));
      break;
    case "ADD":
      addToRegister(world, statement.register, evaluate(world, statement.value));
      break;
    case "SUB":
      addToRegister(world, statement.register, -evaluate(world, statement.value));
      break;
    case "TEXT":
    case "PIC":
      postNotice(world, cell, index, statement.message);
      break;
    case "INPUT":
      postNotice(world, cell, index, statement.message);
      world.components.Waiting.cell[0] = cell;
      world.components.Waiting.next[0] = index + 1;
      return STOP;
    case "SHAVE":
      keepReply(world, [...lastReply(world)].slice(0, evaluate(world, statement.length)).join(""));
      break;
    case "IF": {
      const holds = COMPARE[statement.comparison](evaluate(world, statement.left), evaluate(world, statement.right));
      return (holds ? index : statement.skipTo) + 1;
    }
    case "IF$":
      return (lastReply(world) === statement.answer ? index : statement.skipTo) + 1;
    case "ELSE":
      return statement.skipTo + 1;
    case "END":
      win(world);
      return STOP;
    case "POP":
    case "ON":
    case "OFF":
      return STOP;
  }
  return index + 1;
}

/** Runs until the program stops or waits for a reply. True if it met `SILENT#`. */
function run(world: PitsWorld, cell: number, statements: readonly Statement[], start: number): boolean {
  let isSilent = false;
  for (let index = start; index < statements.length; index = execute(world, cell, index, statements[index])) {
    if (statements[index].command === "SILENT") isSilent = true;
  }
  return isSilent;
}

/** Runs the `ON#` or `OFF#` part of the program on a cell, if it has one. True if it asked for silence. */
export function startProgram(world: PitsWorld, cell: number, marker: "ON" | "OFF"): boolean {
  const program = world.programs.get(cell);
  if (!program) return false;
  writeRegister(world, Register.X, columnOf(world, cell) + 1);
  writeRegister(world, Register.Y, rowOf(world, cell) + 1);
  return run(world, cell, program.statements, entryOf(program.statements, marker));
}

/** Hands a reply to the program that waits for one, and runs the rest of it. */
export function resumeProgram(world: PitsWorld, typed: string): void {
  const { Waiting } = world.components;
  const [cell, next] = [Waiting.cell[0], Waiting.next[0]];
  Waiting.cell[0] = NOWHERE;
  Waiting.next[0] = 0;
  const reply = typed.trim().toUpperCase();
  keepReply(world, reply);
  writeRegister(world, Register.Reply, Number(/^\d+/.exec(reply)?.[0] ?? 0));
  run(world, cell, world.programs.get(cell)?.statements ?? [], next);
}
