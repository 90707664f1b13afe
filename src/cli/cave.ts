import type { CaveLevel, CaveWorld } from "../components/cave.ts";
import { caveBuiltIn } from "../formats/cave/built-in.ts";
import { caveFormat } from "../formats/cave/format.ts";
import { caveGame } from "../games/cave.ts";
import { caveScene } from "../render/cave/scene.ts";
import { caveSolver } from "../solver/cave/solver.ts";
import type { CliGame } from "./cli-game.ts";

export const caveCli: CliGame<CaveLevel, CaveWorld> = {
  game: caveGame,
  scene: caveScene,
  solver: caveSolver,
  format: caveFormat,
  builtIn: caveBuiltIn,
};
