import { exitSounds } from "../../../audio/exit.ts";
import { ExitEvent, type ExitLevel, type ExitWorld } from "../../../components/exit.ts";
import { EXIT_LEVELS, exitGame, lastStepWarmth } from "../../../games/exit.ts";
import { directionKeys } from "../../../input/bindings.ts";
import { exitScene } from "../../../render/exit/scene.ts";
import { EXIT_DOOR, GRUMPY, RED_STEPPING } from "../../../render/exit/sprites.ts";
import type { AppGame, Reading } from "../../app-game.ts";
import { optionOf } from "../../saved.ts";
import { ExitEnding, ExitHelp } from "./help.tsx";
import "./exit.css";

export const exitApp: AppGame<ExitLevel, ExitWorld> = {
  game: exitGame,
  scene: exitScene,
  sounds: exitSounds,
  jolts: [ExitEvent.Caught, ExitEvent.ExitFound],
  title: "Find the Exit",
  tagline: "One way out, and no going back.",
  mascots: [GRUMPY, RED_STEPPING, EXIT_DOOR],
  words: { level: "Level", pack: "Pack", packs: "Packs" },
  fixedLevels: EXIT_LEVELS,
  openLevels: "first",
  freshSeeds: true,
  keys: {
    ...directionKeys({
      left: ["KeyA", "Numpad4"],
      right: ["KeyD", "Numpad6"],
      up: ["KeyW", "Numpad8"],
      down: ["KeyS", "Numpad2"],
    }),
    pause: ["Escape", "KeyP", "PadStart"],
    sound: ["KeyM"],
  },
  buttons: [],
  swipes: true,
  options: [{ name: "warmth", label: "Warmer, colder" }],
  takeBack: "none",
  endingSeconds: 2.5,
  stopsForResults: false,
  afterLoss: () => "first-level",
  lossMessage: () => "Grumpy got you!",
  readings({ app, world }) {
    const level: Reading = ["LEVEL", `${world.level.number}/${EXIT_LEVELS.length}`];
    return optionOf(app, "warmth") ? [level, ["STEP", lastStepWarmth(world)?.toUpperCase() ?? "-"]] : [level];
  },
  Help: ExitHelp,
  Ending: ExitEnding,
};
