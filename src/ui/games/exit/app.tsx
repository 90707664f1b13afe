import { exitSounds } from "../../../audio/exit.ts";
import { ExitEvent, type ExitLevel, type ExitWorld } from "../../../components/exit.ts";
import { EXIT_LEVELS, lastStepWarmth } from "../../../games/exit.ts";
import { directionKeys } from "../../../input/bindings.ts";
import { exitRules } from "../../../play/games/exit.ts";
import { exitScene } from "../../../render/exit/scene.ts";
import { EXIT_DOOR, GRUMPY, RED_STEPPING } from "../../../render/exit/sprites.ts";
import type { AppGame } from "../../app-game.ts";
import type { Reading } from "../../kit/readings.tsx";
import { optionOf } from "../../saved.ts";
import { ExitEnding, ExitHelp } from "./help.tsx";
import "./exit.css";

export const exitApp: AppGame<ExitLevel, ExitWorld> = {
  id: exitRules.game.id,
  rules: exitRules,
  input: {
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
  },
  look: {
    scene: exitScene,
    sounds: exitSounds,
    jolts: [ExitEvent.Caught, ExitEvent.ExitFound],
    tagline: "One way out, and no going back.",
    mascots: [GRUMPY, RED_STEPPING, EXIT_DOOR],
    words: { level: "Level", pack: "Pack", packs: "Packs" },
  },
  views: {
    options: [{ name: "warmth", label: "Warmer, colder" }],
    readings({ attempt: { world } }) {
      const level: Reading = ["LEVEL", `${world.level.number}/${EXIT_LEVELS.length}`];
      return optionOf(exitRules.game.id, "warmth")
        ? [level, ["STEP", lastStepWarmth(world)?.toUpperCase() ?? "-"]]
        : [level];
    },
    Help: ExitHelp,
    Ending: ExitEnding,
  },
};
