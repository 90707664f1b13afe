import { caveSounds } from "../../../audio/cave.ts";
import { CaveEvent, type CaveLevel, type CaveWorld } from "../../../components/cave.ts";
import { caveTally } from "../../../games/cave.ts";
import { directionKeys } from "../../../input/bindings.ts";
import { caveRules } from "../../../play/games/cave.ts";
import { legendSprites as art, BORDER, caveScene } from "../../../render/cave/scene.ts";
import { BOLD_DOT, hintMarks } from "../../../render/hint-marks.ts";
import { sprite } from "../../../render/scene.ts";
import solverUrl from "../../../solver/cave/worker.ts?shared-worker";
import type { AppGame } from "../../app-game.ts";
import { padScore } from "../../kit/text.ts";
import { adviceWith } from "../../puzzles/advice.tsx";
import { CaveEnding, CaveHelp } from "./help.tsx";
import { OtherSeries } from "./other-series.tsx";

const BLAST = sprite(`
  ....#....
  .#..#..#.
  ..#.#.#..
  ...###...
  #########
  ...###...
  ..#.#.#..
  .#..#..#.
  ....#....
`);

export const caveApp: AppGame<CaveLevel, CaveWorld> = {
  id: caveRules.game.id,
  rules: caveRules,
  input: {
    keys: {
      ...directionKeys({ left: ["KeyA"], right: ["KeyS"], up: ["KeyP"], down: ["KeyL"] }),
      blast: ["Space", "ControlLeft", "ControlRight", "PadA"],
      undo: ["KeyZ", "KeyU", "Backspace", "PadB"],
      restart: ["KeyR", "PadSelect"],
      "next-moves": ["KeyN", "PadX"],
      hint: ["KeyH", "PadY"],
      pause: ["Escape", "PadStart"],
      sound: ["KeyM"],
    },
    buttons: [{ command: "blast", label: "Blast", icon: BLAST }],
  },
  look: {
    scene: caveScene,
    sounds: caveSounds,
    jolts: [CaveEvent.Blasted, CaveEvent.GoldDestroyed],
    tagline: "Every nugget holds up the roof.",
    mascots: [art["!"], art.$, art["&"], art.$, art["#"]],
    border: BORDER,
    words: { level: "Cave", pack: "Pack", packs: "Packs" },
  },
  views: {
    readings({ attempt: { run, world } }) {
      const { score, goldLeft, dynamite } = caveTally(world);
      return [
        ["CAVE", run.index + 1],
        ["SCORE", padScore(score)],
        ["GOLD", goldLeft],
        ["TNT", dynamite],
      ];
    },
    createSolver: () => new Worker(solverUrl, { type: "module" }),
    Advice: adviceWith(hintMarks("k", "w", "m", BOLD_DOT)),
    loadEditor: () => import("./editor.ts").then(({ caveEditor }) => caveEditor),
    TitleExtras: OtherSeries,
    Help: CaveHelp,
    Ending: CaveEnding,
  },
};
