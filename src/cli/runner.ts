import type { RunnerLevel, RunnerWorld } from "../components/runner.ts";
import { runnerBuiltIn } from "../formats/runner/built-in.ts";
import { runnerFormat } from "../formats/runner/format.ts";
import { runnerGame } from "../games/runner.ts";
import { runnerScene } from "../render/runner/scene.ts";
import { runnerCoach } from "../solver/runner/coach.ts";
import { runnerSolver } from "../solver/runner/solver.ts";
import type { CliGame } from "./cli-game.ts";

export const runnerCli: CliGame<RunnerLevel, RunnerWorld> = {
  game: runnerGame,
  scene: runnerScene,
  format: runnerFormat,
  builtIn: runnerBuiltIn,
  solver: runnerSolver,
  coach: runnerCoach,
};
