import { Fate, type RunnerLevel, type RunnerWorld } from "../../../components/runner.ts";
import { runnerBuiltIn, runnerLessons } from "../../../formats/runner/built-in.ts";
import { runnerFormat } from "../../../formats/runner/format.ts";
import { runnerGame } from "../../../games/runner.ts";
import type { PlayRules } from "../../rules.ts";
import { ForgivingSteering } from "./forgiving.ts";

const LOSSES: Record<number, string> = {
  [Fate.Caught]: "Caught!",
  [Fate.Buried]: "Buried!",
  [Fate.GaveUp]: "You gave up",
};

export const runnerRules: PlayRules<RunnerLevel, RunnerWorld> = {
  game: runnerGame,
  title: "Gold Runner",
  files: { format: runnerFormat, builtIn: runnerBuiltIn, lessons: runnerLessons },
  loadCoachRoutes: async () => (await import("../../../formats/runner/coach-routes.ts")).coachRoutes,
  openLevels: "reached",
  takeBack: "rewind",
  cardSeconds: 4,
  stopsForResults: true,
  giveUpAction: "give-up",
  createSteering: () => new ForgivingSteering(),
  afterLoss: ({ components }) => (components.Tally.men[0] > 0 ? "again" : "game-over"),
  lossMessage: ({ components, runner }) => LOSSES[components.Runner.fate[runner]],
  scoreOf: ({ components }) => components.Tally.score[0],
};
