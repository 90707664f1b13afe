import { isAwaitingReply, type PitsWorld } from "../../components/pits.ts";
import type { Message, Statement, SwitchProgram } from "../../components/pits-program.ts";
import { readRegister } from "./registers.ts";

/** Something that a program showed. `text` is plain text, or for a picture its name. */
export interface Notice {
  readonly kind: "message" | "prompt" | "picture";
  readonly text: string;
}

type Showing = Extract<Statement, { message: Message }>;

const KINDS = { TEXT: "message", INPUT: "prompt", PIC: "picture" } as const;

/** Room enough for any tick, since no statement runs twice in one. */
export function noticeRoom(programs: readonly SwitchProgram[]): number {
  return programs
    .flatMap(({ statements }) => statements)
    .reduce((room, statement) => room + ("message" in statement ? 2 + statement.message.registers.length : 0), 0);
}

/** Records that a statement was shown, with its registers as they are now. */
export function postNotice(world: PitsWorld, cell: number, index: number, message: Message): void {
  const { log } = world.components.Notices;
  log[++log[0]] = cell;
  log[++log[0]] = index;
  for (const register of message.registers) log[++log[0]] = readRegister(world, register);
}

export function clearNotices(world: PitsWorld): void {
  const { log } = world.components.Notices;
  if (log[0] > 0) log.fill(0, 0, log[0] + 1);
}

const showingAt = (world: PitsWorld, cell: number, index: number): Showing =>
  world.programs.get(cell)?.statements[index] as Showing;

const spell = ({ pieces }: Message, values: ArrayLike<number>): string =>
  pieces.map((piece, index) => (index === 0 ? piece : ` ${values[index - 1]}${piece}`)).join("");

/** The messages, prompts and pictures of the latest tick, in the order shown. */
export function noticesOf(world: PitsWorld): Notice[] {
  const { log } = world.components.Notices;
  const notices: Notice[] = [];
  for (let at = 1; at <= log[0]; ) {
    const { command, message } = showingAt(world, log[at], log[at + 1]);
    notices.push({ kind: KINDS[command], text: spell(message, log.subarray(at + 2)) });
    at += 2 + message.registers.length;
  }
  return notices;
}

/** The question that waits for a reply, if there is one. */
export function promptOf(world: PitsWorld): string | undefined {
  if (!isAwaitingReply(world)) return undefined;
  const { cell, next } = world.components.Waiting;
  const { message } = showingAt(world, cell[0], next[0] - 1);
  // Nothing changes while it waits, so the registers are still as they were shown.
  const values = message.registers.map((register) => readRegister(world, register));
  return spell(message, values);
}
