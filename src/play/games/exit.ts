import type { ExitLevel, ExitWorld } from "../../components/exit.ts";
import { EXIT_LEVELS, exitGame } from "../../games/exit.ts";
import type { PlayRules } from "../rules.ts";

export const exitRules: PlayRules<ExitLevel, ExitWorld> = {
  game: exitGame,
  title: "Find the Exit",
  fixedLevels: EXIT_LEVELS,
  openLevels: "first",
  freshSeeds: true,
  takeBack: "none",
  endingSeconds: 2.5,
  stopsForResults: false,
  afterLoss: () => "first-level",
  lossMessage: () => "Grumpy got you!",
};
