import { pitsSounds, pitsTune } from "../../../audio/pits.ts";
import { Item, PitsEvent, type PitsLevel, type PitsWorld } from "../../../components/pits.ts";
import { directionKeys } from "../../../input/bindings.ts";
import { pitsRules } from "../../../play/games/pits.ts";
import { BOLD_DOT, hintMarks } from "../../../render/hint-marks.ts";
import { ITEM_SPRITES } from "../../../render/pits/ground-art.ts";
import { legendSprites } from "../../../render/pits/legend.ts";
import { pitsScene } from "../../../render/pits/scene.ts";
import solverUrl from "../../../solver/pits/worker.ts?shared-worker";
import { tallyOf } from "../../../systems/pits/readers.ts";
import type { AppGame } from "../../app-game.ts";
import type { Reading } from "../../kit/readings.tsx";
import { adviceWith } from "../../puzzles/advice.tsx";
import { PitsEnding, PitsHelp } from "./help.tsx";
import { ItemBar } from "./item-bar.tsx";
import { PitsOverlay } from "./overlay.tsx";
import { Solutions } from "./solutions.tsx";
import { titleKeys } from "./title-keys.ts";
import "./pits.css";

const { objects } = legendSprites;

export const pitsApp: AppGame<PitsLevel, PitsWorld> = {
  id: pitsRules.game.id,
  rules: pitsRules,
  input: {
    // The number pad is the manual's. The top row of digits follows the item bar.
    keys: {
      ...directionKeys(),
      wait: ["Enter", "NumpadEnter", "Space", "PadA"],
      undo: ["KeyZ", "KeyU", "Backspace", "PadB"],
      redo: ["KeyY", "KeyX", "PadR1"],
      "red-gem": ["Digit1", "Numpad4"],
      "green-gem": ["Digit2", "Numpad5"],
      "blue-gem": ["Digit3", "Numpad6"],
      "yellow-gem": ["Digit4", "Numpad9"],
      "red-key": ["Digit5", "Numpad1"],
      "green-key": ["Digit6", "Numpad2"],
      "blue-key": ["Digit7", "Numpad3"],
      "next-item": ["PadL1"],
      "use-item": ["PadX"],
      look: ["KeyL", "Numpad7", "NumpadParenLeft", "PadY"],
      restart: ["KeyR", "Numpad8", "NumpadParenRight", "PadSelect"],
      "next-moves": ["KeyN"],
      hint: ["KeyH"],
      stop: ["NumpadDivide"],
      pause: ["Escape", "KeyP", "PadStart"],
      sound: ["KeyS"],
      music: ["KeyM"],
    },
    buttons: [],
  },
  look: {
    scene: pitsScene,
    sounds: pitsSounds,
    tune: async () => pitsTune,
    jolts: [PitsEvent.BarrelPlaced, PitsEvent.Splashed],
    tagline: "A barrel on every plate.",
    mascots: [ITEM_SPRITES[Item.RedGem], objects["@"], objects.$, objects.x, ITEM_SPRITES[Item.BlueKey]],
    leaveLabel: "Stop",
    words: { level: "Level", pack: "Series", packs: "Series" },
  },
  views: {
    readings({ attempt: { world } }) {
      const { moves, pushes, plates, platesCovered } = tallyOf(world);
      const counts: Reading[] = [
        ["MOVES", moves],
        ["PUSHES", pushes],
      ];
      return plates > 0 ? [...counts, ["PLATES", `${platesCovered}/${plates}`]] : counts;
    },
    results({ attempt: { world, run } }) {
      const { moves, pushes } = tallyOf(world);
      const counts: Reading[] = [
        ["Moves", moves],
        ["Pushes", pushes],
      ];
      return run.level.password ? [...counts, ["Password", run.level.password]] : counts;
    },
    titleKeys,
    createSolver: () => new Worker(solverUrl, { type: "module" }),
    Advice: adviceWith(hintMarks("k", "H", "I", BOLD_DOT)),
    Panel: ItemBar,
    Overlay: PitsOverlay,
    MenuExtras: Solutions,
    loadEditor: () => import("./editor/spec.tsx").then(({ pitsEditor }) => pitsEditor),
    Help: PitsHelp,
    Ending: PitsEnding,
  },
};
