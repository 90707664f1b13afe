import type { PitsLevel, PitsWorld } from "../components/pits.ts";
import { isError } from "../formats/level-format.ts";
import { pitsBuiltIn } from "../formats/pits/built-in.ts";
import { checkLevel } from "../formats/pits/checker.ts";
import { pitsFormat } from "../formats/pits/format.ts";
import { pitsGame } from "../games/pits.ts";
import { pitsScene } from "../render/pits/scene.ts";
import type { CliGame } from "./cli-game.ts";

export const pitsCli: CliGame<PitsLevel, PitsWorld> = {
  game: pitsGame,
  scene: pitsScene,
  format: pitsFormat,
  builtIn: pitsBuiltIn,
  faultsIn: ({ level, locate }) =>
    checkLevel(level)
      .filter((problem) => problem.inProgram && isError(problem))
      .map(locate),
};
