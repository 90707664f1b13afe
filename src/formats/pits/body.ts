/** A level's text below its name. Keys are hashes of this, so its spelling must never change. */
import type { PitsLevel } from "../../components/pits.ts";
import type { ProgramSource } from "../../components/pits-program.ts";
import { needsQuotes, quote } from "./quoting.ts";

/** What a program's second and later lines begin with. */
export const CONTINUATION = "  ";

function spellProgram({ tile, text }: ProgramSource): string {
  const [first, ...rest] = text.split("\n");
  const keepsItsLines = !needsQuotes(first) && rest.every((line) => !needsQuotes(line.replace(/^ +/, "")));
  const written = keepsItsLines ? [first, ...rest].join(`\n${CONTINUATION}`) : quote(text);
  return `program ${tile.x + 1},${tile.y + 1} ${written}`;
}

export function bodyOf({ ground, objects, programs, password }: PitsLevel): string {
  const lines = ["ground", ...ground, "objects", ...objects, ...programs.map(spellProgram)];
  if (password !== "") lines.push(`password ${quote(password)}`);
  return `${lines.join("\n")}\n`;
}
