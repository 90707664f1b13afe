import type { PitsLevel } from "../../components/pits.ts";
import type { ProgramSource } from "../../components/pits-program.ts";
import { needsQuotes, quote } from "./quoting.ts";

/** What a program's second and later lines begin with. */
export const CONTINUATION = "  ";

function writeProgram({ tile, text }: ProgramSource): string {
  const [first, ...rest] = text.split("\n");
  const keepsItsLines = !needsQuotes(first) && rest.every((line) => !needsQuotes(line.replace(/^ +/, "")));
  const written = keepsItsLines ? [first, ...rest].join(`\n${CONTINUATION}`) : quote(text);
  return `program ${tile.x + 1},${tile.y + 1} ${written}`;
}

function writeLevel({ name, ground, objects, programs, password }: PitsLevel): string {
  const lines = [`; ${quote(name)}`, "ground", ...ground, "objects", ...objects, ...programs.map(writeProgram)];
  if (password !== "") lines.push(`password ${quote(password)}`);
  return `${lines.join("\n")}\n`;
}

export const writeLevels = (levels: readonly PitsLevel[]): string => levels.map(writeLevel).join("\n");
