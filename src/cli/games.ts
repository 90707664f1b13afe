import { caveCli } from "./cave.ts";
import type { CliGame } from "./cli-game.ts";
import { exitCli } from "./exit.ts";
import { runnerCli } from "./runner.ts";

/** The first is the default. */
export const GAMES: readonly CliGame[] = [runnerCli, caveCli, exitCli];
