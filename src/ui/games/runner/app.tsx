import { runnerSounds } from "../../../audio/runner.ts";
import { Fate, RunnerEvent, type RunnerLevel, type RunnerWorld } from "../../../components/runner.ts";
import { runnerBuiltIn } from "../../../formats/runner/built-in.ts";
import { runnerFormat } from "../../../formats/runner/format.ts";
import { runnerGame } from "../../../games/runner.ts";
import { directionKeys } from "../../../input/bindings.ts";
import { LOGO } from "../../../render/runner/logo.ts";
import { CHAPTER_NAMES, chapterOf, runnerScene } from "../../../render/runner/scene.ts";
import { frames } from "../../../render/scene.ts";
import SolverWorker from "../../../solver/runner/worker.ts?worker";
import type { AppGame, Reading } from "../../app-game.ts";
import { clockTime, padScore } from "../../kit/text.ts";
import { parOf } from "../../library.ts";
import type { Attempt } from "../../play/attempt.ts";
import { RunnerEnding, RunnerHelp } from "./help.tsx";

const [DIG_LEFT, DIG_RIGHT] = frames(`
  .......##  ##.......
  ......###  ###......
  #....###.  .###....#
  ##..###..  ..###..##
  ######...  ...######
  #####....  ....#####
  #####....  ....#####
  ######...  ...######
  #######..  ..#######
`);

const LOSSES: Record<number, string> = {
  [Fate.Caught]: "Caught!",
  [Fate.Buried]: "Buried!",
  [Fate.GaveUp]: "You gave up",
};

function readings({ app, run, world, playedSeconds }: Attempt<RunnerLevel, RunnerWorld>): Reading[] {
  const { Tally } = world.components;
  const level: Reading = ["LV", run.index + 1];
  const gold: Reading = ["GOLD", Tally.goldLeft[0]];
  if (run.mode === "arcade") return [level, ["SCORE", padScore(Tally.score[0])], ["MEN", Tally.men[0]], gold];
  const time: Reading = ["TIME", clockTime(playedSeconds)];
  const par = parOf(app, run.pack, run.index);
  return par === undefined ? [time, gold] : [level, time, ["PAR", clockTime(par)], gold];
}

export const runnerApp: AppGame<RunnerLevel, RunnerWorld> = {
  game: runnerGame,
  scene: runnerScene,
  sounds: runnerSounds,
  jolts: [RunnerEvent.RunnerLost, RunnerEvent.LadderShown, RunnerEvent.GuardTrapped],
  title: "Gold Runner",
  tagline: "Take the gold. Trap the guards. Climb out.",
  logo: LOGO,
  words: { level: "Level", pack: "Pack", packs: "Packs" },
  chapterName: (levelIndex) => CHAPTER_NAMES[chapterOf(levelIndex)],
  files: { format: runnerFormat, builtIn: runnerBuiltIn },
  ruleSetNotes: {
    standard:
      "Standard rules are the built-in levels': you can climb out of a hole, but not dig from a ladder or rope.",
    classic: "Classic rules are for Lode Runner levels: dig from ladders and ropes, but never climb out of a hole.",
  },
  openLevels: "reached",
  keys: {
    ...directionKeys({
      left: ["KeyA", "Digit4", "Numpad4"],
      right: ["KeyD", "Digit6", "Numpad6"],
      up: ["KeyW", "Digit8", "Numpad8"],
      down: ["KeyS", "Digit2", "Numpad2"],
    }),
    "dig-left": ["KeyZ", "KeyQ", "Digit7", "Numpad7", "PadA", "PadL1"],
    "dig-right": ["KeyX", "KeyE", "Digit9", "Numpad9", "PadB", "PadR1"],
    "give-up": ["Backspace"],
    pause: ["Escape", "KeyP", "PadStart"],
    rewind: ["KeyR", "PadX"],
    hint: ["KeyH", "PadY"],
    sound: ["KeyM"],
  },
  buttons: [
    { command: "dig-left", label: "Dig left", icon: DIG_LEFT },
    { command: "dig-right", label: "Dig right", icon: DIG_RIGHT },
  ],
  takeBack: "rewind",
  cardSeconds: 4,
  stopsForResults: false,
  giveUpAction: "give-up",
  afterLoss: ({ components }) => (components.Tally.men[0] > 0 ? "again" : "game-over"),
  lossMessage: ({ components, runner }) => LOSSES[components.Runner.fate[runner]],
  scoreOf: ({ components }) => components.Tally.score[0],
  readings,
  createSolver: () => new SolverWorker(),
  loadEditor: () => import("./editor.ts").then(({ runnerEditor }) => runnerEditor),
  Help: RunnerHelp,
  Ending: RunnerEnding,
};
