import type { CliGame } from "./cli-game.ts";
import { runnerCli } from "./runner.ts";

/** The first is the default. */
export const GAMES: readonly CliGame[] = [runnerCli];
