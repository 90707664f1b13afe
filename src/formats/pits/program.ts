import type { PitsLevel } from "../../components/pits.ts";
import { entryOf, MAX_PROGRAM_BYTES, type ProgramSource, type Statement } from "../../components/pits-program.ts";
import type { Point } from "../../engine/game.ts";
import type { Problem } from "../level-format.ts";
import { type Fault, parseStatement, type Size, statementsIn } from "./statement-parser.ts";

/** Its line and column count within the program's own text. */
export interface ProgramProblem extends Problem {
  readonly line: number;
  readonly column: number;
  /** Into the text, from 0, for placing a caret. */
  readonly offset: number;
}

export interface ParsedProgram {
  /** Empty if any problem is an error. */
  readonly statements: readonly Statement[];
  readonly problems: readonly ProgramProblem[];
}

const MAX_PROBLEMS = 20;

export const byteLength = (text: string): number => new TextEncoder().encode(text).length;

export const sizeOf = ({ ground }: Pick<PitsLevel, "ground">): Size => ({
  width: ground[0].length,
  height: ground.length,
});

/** Points each `IF#` and `ELSE#` at its partner, and finds those that have none. */
function matchBranches(statements: Statement[], offsets: readonly number[]): Fault[] {
  const faults: Fault[] = [];
  const open: number[] = [];
  const unmatched = (index: number, message: string): void => {
    faults.push({ code: "unmatched", message, offset: offsets[index] });
  };
  const abandon = (where: string): void => {
    for (const index of open.splice(0)) unmatched(index, `This ${statements[index].command}# has no ENDIF#${where}.`);
  };
  statements.forEach(({ command }, index) => {
    if (command === "IF" || command === "IF$") open.push(index);
    if (command === "ON" || command === "OFF") abandon(` before the next ${command}#`);
    if (command !== "ELSE" && command !== "ENDIF") return;
    const opener = open.at(-1);
    if (opener === undefined) {
      unmatched(index, `This ${command}# has no IF#.`);
    } else if (command === "ELSE" && statements[opener].command === "ELSE") {
      unmatched(index, "An IF# can have only one ELSE#.");
    } else {
      statements[opener] = { ...statements[opener], skipTo: index } as Statement;
      open.pop();
      if (command === "ELSE") open.push(index);
    }
  });
  abandon("");
  return faults;
}

/** Finds the start of each stretch that no run reaches, and answers that no reply can match. */
function findDeadCode(statements: readonly Statement[], offsets: readonly number[]): Fault[] {
  const reached = new Set([entryOf(statements, "ON"), entryOf(statements, "OFF")]);
  const faults: Fault[] = [];
  let warned = false;
  statements.forEach((statement, index) => {
    const { command } = statement;
    const isMarker = command === "ON" || command === "OFF";
    if (reached.has(index)) {
      warned = false;
      if ("skipTo" in statement) reached.add(statement.skipTo + 1);
      if (!isMarker && command !== "ELSE" && command !== "END" && command !== "POP") reached.add(index + 1);
    } else if (!warned && !isMarker && command !== "ELSE" && command !== "ENDIF") {
      warned = true;
      const message = "This can never run: a run starts at the first ON# or OFF#, and stops at END#, POP# or a marker.";
      faults.push({ code: "unreachable-code", message, offset: offsets[index] });
    }
    if (command === "IF$" && statement.answer !== statement.answer.trim().toUpperCase()) {
      const message = "No reply can match this, because replies are trimmed and put in capitals.";
      faults.push({ code: "impossible-answer", message, offset: offsets[index] });
    }
  });
  return faults;
}

function describe(text: string, severity: Problem["severity"], faults: readonly Fault[]): ProgramProblem[] {
  const first = faults.toSorted((a, b) => a.offset - b.offset).slice(0, MAX_PROBLEMS);
  return first.map((fault) => {
    const lines = text.slice(0, fault.offset).split("\n");
    return { severity, ...fault, line: lines.length, column: lines[lines.length - 1].length + 1 };
  });
}

/** Never throws, whatever the text. */
export function parseProgram(text: string, size: Size): ParsedProgram {
  if (byteLength(text) > MAX_PROGRAM_BYTES) {
    const fault = { code: "program-size", message: "A level's programs can be 64 kB at most.", offset: 0 };
    return { statements: [], problems: describe(text, "error", [fault]) };
  }
  const statements: Statement[] = [];
  const offsets: number[] = [];
  const faults: Fault[] = [];
  for (const piece of statementsIn(text)) {
    const { statement, fault } = parseStatement(piece, size);
    if (fault && faults.push(fault) === MAX_PROBLEMS)
      return { statements: [], problems: describe(text, "error", faults) };
    if (!statement) continue;
    statements.push(statement);
    offsets.push(piece.offsets[0]);
  }
  const errors = describe(text, "error", faults.concat(matchBranches(statements, offsets)));
  if (errors.length > 0) return { statements: [], problems: errors };
  return { statements, problems: describe(text, "warning", findDeadCode(statements, offsets)) };
}

export const checkProgram = (text: string, size: Size): readonly ProgramProblem[] => parseProgram(text, size).problems;

/** The level with these programs, parsed for its size. Call it again after resizing a level or moving its programs. */
export function withPrograms(level: Omit<PitsLevel, "programs">, sources: readonly ProgramSource[]): PitsLevel {
  const size = sizeOf(level);
  const programs = sources.map(({ tile, text }) => ({ tile, text, statements: parseProgram(text, size).statements }));
  return { ...level, programs };
}

/** The level with one tile's program replaced. Blank text removes it. */
export function withProgram(level: PitsLevel, tile: Point, text: string): PitsLevel {
  const others = level.programs.filter((program) => program.tile.x !== tile.x || program.tile.y !== tile.y);
  const sources: ProgramSource[] = text.trim() === "" ? others : [...others, { tile, text }];
  return withPrograms(
    level,
    sources.toSorted((a, b) => a.tile.y - b.tile.y || a.tile.x - b.tile.x),
  );
}
