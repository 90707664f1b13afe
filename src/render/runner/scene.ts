import type { RunnerWorld } from "../../components/runner.ts";
import { TUNING } from "../../games/runner.ts";
import type { Scene } from "../scene.ts";
import { chapterPalette } from "./chapters.ts";
import { DIG_MARK, drawDigMarks, REFUSAL_EFFECTS } from "./dig-marks.ts";
import { drawGhost, drawGuards, drawRunner, placeOf } from "./draw-actors.ts";
import { drawBrokenBricks, drawGlints, drawHiddenLadder } from "./draw-changes.ts";
import { drawTerrain, terrainStamp } from "./draw-terrain.ts";
import { drawWarnings, WARNINGS } from "./draw-warnings.ts";
import { RETURN_RING, runnerEffects } from "./effect-art.ts";
import { GUARD, GUARD_WITH_GOLD } from "./guard-art.ts";
import { CONTRAST_INKS, LCD_INKS } from "./inks.ts";
import { DIGGING, PICK, RUNNER } from "./runner-art.ts";
import { CRUMBLING, GLINT, REGROWING } from "./tile-art.ts";

export { CHAPTER_NAMES, chapterOf } from "./chapters.ts";

/** In CSS pixels. */
const MIN_TILE_SIZE = 24;
/** A level that is no larger, as a daily one is, would hardly scroll on a phone, and is better seen whole. */
const POCKET = { width: 18, height: 18, minTileSize: 14 };

const effects = { ...runnerEffects(TUNING.standard.goldPoints, TUNING.standard.buryPoints), ...REFUSAL_EFFECTS };

export const runnerScene: Scene<RunnerWorld> = {
  palette: chapterPalette,
  themeInks: { lcd: LCD_INKS, contrast: CONTRAST_INKS },
  size: (world) => world.size,
  minTileSize: ({ size }) =>
    size.width <= POCKET.width && size.height <= POCKET.height ? POCKET.minTileSize : MIN_TILE_SIZE,
  focus: (frame) => placeOf(frame, frame.world.runner),
  looksAhead: true,
  drawEdges: drawWarnings,
  stillStamp: terrainStamp,
  drawStill: drawTerrain,
  drawMoving(painter, frame) {
    drawHiddenLadder(painter, frame);
    drawGlints(painter, frame);
    drawBrokenBricks(painter, frame.world);
    drawGuards(painter, frame);
    drawRunner(painter, frame);
  },
  drawGhost,
  isGhostBehind: true,
  drawAids: (painter, { world }) => drawDigMarks(painter, world),
  movingSprites: [
    ...[RUNNER, GUARD, GUARD_WITH_GOLD].flatMap((poses) => Object.values(poses).flat()),
    ...[DIGGING, PICK, CRUMBLING, REGROWING, GLINT, RETURN_RING, WARNINGS, [DIG_MARK]].flat(),
    ...Object.values(effects).flatMap(({ frames }) => frames),
  ],
  effects,
};
