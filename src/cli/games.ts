import { caveCli } from "./cave.ts";
import type { CliGame } from "./cli-game.ts";
import { exitCli } from "./exit.ts";
import { pitsCli } from "./pits.ts";
import { runnerCli } from "./runner.ts";

/** The first is the default. */
export const GAMES: readonly CliGame[] = [runnerCli, pitsCli, caveCli, exitCli];
