import { type CaveLevel, MAX_CAVE_SIZE, MINER_SYMBOL } from "../../../components/cave.ts";
import { reachWithoutBlasting } from "../../../formats/cave/reach.ts";
import { MAX_NAME_LENGTH } from "../../../formats/name.ts";
import { legendSprites } from "../../../render/cave/scene.ts";
import { blockBetween, filledRows, setTiles } from "../../editor/grid.ts";
import { oneLayer } from "../../editor/one-layer.ts";
import type { EditorSpec } from "../../editor/spec.ts";

const SOLID = filledRows({ width: 16, height: 16 }, "#");
/** A shaft from the top, with a nugget at its foot. */
const SHAFT = setTiles(SOLID, blockBetween({ x: 1, y: 0 }, { x: 3, y: 4 }), ".");

export const caveEditor: EditorSpec<CaveLevel> = {
  ...oneLayer<CaveLevel>({
    tiles: [
      ["#", "Rock"],
      ["$", "Gold"],
      ["!", "Dynamite"],
      ["&", "Start"],
    ],
    sprites: legendSprites,
    start: MINER_SYMBOL,
    unseen: MINER_SYMBOL,
  }),
  starter: { name: "", rows: SHAFT.with(4, "#&.$".padEnd(SHAFT[0].length, "#")) },
  maxNameLength: MAX_NAME_LENGTH,
  maxSize: { width: MAX_CAVE_SIZE, height: MAX_CAVE_SIZE },
  reach: reachWithoutBlasting,
};
