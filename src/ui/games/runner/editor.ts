import { DEFAULT_SIZE, MAX_SIZE, MIN_SIZE, RUNNER_SYMBOL, type RunnerLevel } from "../../../components/runner.ts";
import { MAX_NAME_LENGTH } from "../../../formats/name.ts";
import { reachableTiles } from "../../../formats/runner/reach.ts";
import { legendSprites } from "../../../render/runner/legend.ts";
import { oneLayer } from "../../editor/one-layer.ts";
import type { EditorSpec } from "../../editor/spec.ts";
import { HintField } from "./hint-field.tsx";

/** The least that can be won: a walk to one piece of gold, and the ladder out. */
const STARTER_ROWS: readonly string[] = [
  ...Array(DEFAULT_SIZE.height - 3).fill("S.".padStart(DEFAULT_SIZE.width, ".")),
  "..&..........$............S.",
  "#".repeat(DEFAULT_SIZE.width),
  "@".repeat(DEFAULT_SIZE.width),
];

export const runnerEditor: EditorSpec<RunnerLevel> = {
  ...oneLayer<RunnerLevel>({
    tiles: [
      ["#", "Brick"],
      ["@", "Wall"],
      ["H", "Ladder"],
      ["-", "Rope"],
      ["$", "Gold"],
      ["0", "Guard"],
      ["&", "Start"],
      ["S", "Hidden ladder"],
      ["X", "False brick"],
    ],
    sprites: legendSprites,
    start: RUNNER_SYMBOL,
    unseen: "SX0&",
  }),
  starter: { name: "", rules: "standard", rows: STARTER_ROWS },
  maxNameLength: MAX_NAME_LENGTH,
  minSize: MIN_SIZE,
  maxSize: MAX_SIZE,
  standsOnFloor: true,
  reach: reachableTiles,
  Details: HintField,
};
