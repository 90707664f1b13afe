import { Fate, type RunnerLevel, type RunnerWorld } from "../../../components/runner.ts";
import { campaignText, lessonsText } from "../../../formats/runner/level-texts.ts";
import { runnerText } from "../../../formats/runner/text.ts";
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
  files: {
    format: runnerText,
    loadFormat: async () => (await import("../../../formats/runner/format.ts")).runnerFormat,
    builtIn: campaignText,
    lessons: lessonsText,
    secondCampaign: {
      name: "Masters",
      load: async () => (await import("../../../formats/runner/masters.ts")).masters.text,
    },
  },
  loadCoachNotes: async () => (await import("./coach-notes.ts")).coachNotes,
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
