import type { ExitLevel, ExitWorld } from "../components/exit.ts";
import { EXIT_LEVELS, exitGame } from "../games/exit.ts";
import { exitScene } from "../render/exit/scene.ts";
import type { CliGame } from "./cli-game.ts";

export const exitCli: CliGame<ExitLevel, ExitWorld> = { game: exitGame, scene: exitScene, levels: EXIT_LEVELS };
