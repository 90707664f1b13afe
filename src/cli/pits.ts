import type { PitsLevel, PitsWorld } from "../components/pits.ts";
import { InputError } from "../engine/input-error.ts";
import { isError } from "../formats/level-format.ts";
import { pitsBuiltIn } from "../formats/pits/built-in.ts";
import { checkLevel } from "../formats/pits/checker.ts";
import { pitsFormat } from "../formats/pits/format.ts";
import { describePit, pitsGame, type Transcript, transcribe } from "../games/pits.ts";
import { pitsScene } from "../render/pits/scene.ts";
import { pitsSolver } from "../solver/pits/solver.ts";
import type { CliGame, Watcher } from "./cli-game.ts";

/** A long sign that is read on every turn would otherwise fill the memory. */
const MAX_SHOWN_CHARACTERS = 8_000_000;
const MAX_SHOWN_MESSAGES = 1_000_000;

function watch(world: PitsWorld): Watcher {
  const transcript: Transcript = { messages: [], pictures: [] };
  let characters = 0;
  return {
    afterTick() {
      characters += transcribe(world, transcript);
      const count = transcript.messages.length + transcript.pictures.length;
      if (characters > MAX_SHOWN_CHARACTERS || count > MAX_SHOWN_MESSAGES) {
        throw new InputError("These moves show over a million messages, or 8 million characters; play fewer of them.");
      }
    },
    fields: () => describePit(world, transcript),
  };
}

export const pitsCli: CliGame<PitsLevel, PitsWorld> = {
  game: pitsGame,
  scene: pitsScene,
  solver: pitsSolver,
  format: pitsFormat,
  builtIn: pitsBuiltIn,
  watch,
  faultsIn: ({ level, locate }) =>
    checkLevel(level)
      .filter((problem) => problem.inProgram && isError(problem))
      .map(locate),
};
