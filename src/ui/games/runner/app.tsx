import { runnerSounds } from "../../../audio/runner.ts";
import { RunnerEvent, type RunnerLevel, type RunnerWorld } from "../../../components/runner.ts";
import { directionKeys } from "../../../input/bindings.ts";
import { BUILT_IN, DAILY, SECOND_CAMPAIGN } from "../../../library/pack.ts";
import makerUrl from "../../../maker/worker.ts?shared-worker";
import { clockTime } from "../../../play/figures.ts";
import { runnerRules } from "../../../play/games/runner/rules.ts";
import type { Session } from "../../../play/session.ts";
import { parOf } from "../../../play/standing.ts";
import { LOGO } from "../../../render/runner/logo.ts";
import { CHAPTER_NAMES, chapterOf, runnerScene } from "../../../render/runner/scene.ts";
import { frames } from "../../../render/scene.ts";
import solverUrl from "../../../solver/runner/worker.ts?shared-worker";
import type { AppGame } from "../../app-game.ts";
import { later } from "../../kit/later.tsx";
import type { Reading } from "../../kit/readings.tsx";
import { padScore } from "../../kit/text.ts";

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

/** By campaign. */
const CHAPTERS = new Map([
  [BUILT_IN, CHAPTER_NAMES],
  [SECOND_CAMPAIGN, ["The Hollow Seam", "The Hanging Wood", "The Frozen Hours", "The Last Sanctum"]],
]);

function readings({ attempt, holdings }: Session<RunnerLevel, RunnerWorld>): Reading[] {
  const { run, world, playedSeconds } = attempt;
  const { goldLeft, score, men } = world.components.Tally;
  const level: Reading = ["LV", run.index + 1];
  const gold: Reading = ["GOLD", goldLeft[0]];
  if (run.mode === "arcade") return [level, ["SCORE", padScore(score[0])], ["MEN", men[0]], gold];
  const time: Reading = ["TIME", clockTime(playedSeconds)];
  const par = parOf(holdings, attempt);
  if (par === undefined) return [time, gold];
  return [...(run.pack === DAILY || run.pack === "" ? [] : [level]), time, ["PAR", clockTime(par)], gold];
}

const Tally = later(async () => (await import("./endings.tsx")).Tally);

export const runnerApp: AppGame<RunnerLevel, RunnerWorld> = {
  id: runnerRules.game.id,
  rules: runnerRules,
  input: {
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
      "next-moves": ["KeyN", "PadSelect"],
      hint: ["KeyH", "PadY"],
      sound: ["KeyM"],
    },
    buttons: [
      { command: "dig-left", label: "Dig left", icon: DIG_LEFT },
      { command: "dig-right", label: "Dig right", icon: DIG_RIGHT },
    ],
  },
  look: {
    scene: runnerScene,
    loadOverview: async () => (await import("../../../render/runner/overview.ts")).runnerOverview,
    sounds: runnerSounds,
    tune: async (levelIndex) => (await import("../../../audio/runner/tunes.ts")).chapterTune(chapterOf(levelIndex)),
    liftsTune: ({ components, hiddenLadder }) => components.HiddenLadder.shown[hiddenLadder] === 1,
    jolts: [RunnerEvent.RunnerLost, RunnerEvent.LadderShown, RunnerEvent.GuardTrapped],
    remarks: {
      [RunnerEvent.DigHitStone]: "Stone cannot be dug",
      [RunnerEvent.DigFoundNothing]: "Nothing to dig there",
      [RunnerEvent.DigBlocked]: "Something is on that brick",
      [RunnerEvent.DigBlockedByGuard]: "A guard is too close",
      [RunnerEvent.DigCancelled]: "The dig was cut short",
      [RunnerEvent.DigFromHandhold]: "No digging from a ladder or rope",
    },
    tagline: "Take the gold. Trap the guards. Climb out.",
    logo: LOGO,
    hasDemo: true,
    words: { level: "Level", pack: "Pack", packs: "Packs" },
    chapterName: (levelIndex, packId) => CHAPTERS.get(packId)?.[chapterOf(levelIndex)],
  },
  views: {
    readings,
    createSolver: () => new Worker(solverUrl, { type: "module" }),
    createMaker: () => new Worker(makerUrl, { type: "module" }),
    loadEditor: () => import("./editor.ts").then(({ runnerEditor }) => runnerEditor),
    Help: later(async () => (await import("./help.tsx")).RunnerHelp),
    Guide: later(async () => (await import("./guide.tsx")).Guide),
    RuleSetNote: later(async () => (await import("./help.tsx")).RuleSetNote),
    Tally,
    preload: Tally.preload,
    ChapterEnding: later(async () => (await import("./endings.tsx")).ChapterEnding),
    Ending: later(async () => (await import("./help.tsx")).RunnerEnding),
  },
};
