/** The Sokoban reader is forgiving, so it finds boards in files that were made for something else. */
import type { PitsLevel } from "../../components/pits.ts";
import { InputError } from "../../engine/input-error.ts";
import type { LevelFile, SourceFile } from "../level-format.ts";
import { layerNamedBy } from "./reader.ts";

/** Gold Runner and Cave-In both start the player at `&`. */
const ROW_WITH_START = /^(?=[^&\n]*&)[.#@H\-S$X&0! \t",+]{8,}$/m;
const LODE_RUNNER_HEADING = /^(LODE RUNNER WEB GAME|\/\/ G\d+ [A-Z] )/m;

const countPlayers = ({ objects }: PitsLevel): number => objects.join("").split("@").length - 1;

function whyNotSokoban(text: string, { entries }: LevelFile<PitsLevel>): string | undefined {
  if (entries.some(({ level, problems }) => problems.length === 0 && countPlayers(level) === 1)) return undefined;
  // A file of our own may hold any draft.
  if (text.split("\n").some(layerNamedBy)) return undefined;
  if (ROW_WITH_START.test(text) || LODE_RUNNER_HEADING.test(text))
    return "This file has levels for Gold Runner or Cave-In; import it in that game.";
  const isJunk = entries.every(({ level, problems }) => problems.length > 0 && countPlayers(level) !== 1);
  const fault = entries[0]?.problems.find(({ code }) => code === "unknown-character");
  return isJunk && fault ? `These are not Sokoban boards (line ${fault.line}): ${fault.message}` : undefined;
}

/** A lone board with two players is more likely a slip, and is kept to be edited. */
export function refuseMultiban(file: LevelFile<PitsLevel>): LevelFile<PitsLevel> {
  if (file.entries.length > 1 && file.entries.every(({ level }) => countPlayers(level) > 1)) {
    throw new InputError("This is a Multiban collection, with several players on each board, which cannot be played.");
  }
  return file;
}

export async function secondLook({ text }: SourceFile, found: LevelFile<PitsLevel>): Promise<LevelFile<PitsLevel>> {
  const refusal = whyNotSokoban(text, found);
  if (refusal) throw new InputError(refusal);
  return /^ *ground$/m.test(text) ? found : refuseMultiban(found);
}
