import type { RunnerWorld } from "../../components/runner.ts";
import { TUNING } from "../../games/runner.ts";
import type { Scene } from "../scene.ts";
import { CHAPTERS, chapterOf } from "./chapters.ts";
import { drawGhost, drawGuards, drawRunner } from "./draw-actors.ts";
import { drawBrokenBricks, drawGlints, drawHiddenLadder } from "./draw-changes.ts";
import { drawTerrain, terrainStamp } from "./draw-terrain.ts";
import { RETURN_RING, runnerEffects } from "./effect-art.ts";
import { GUARD, GUARD_WITH_GOLD } from "./guard-art.ts";
import { CONTRAST_INKS, LCD_INKS } from "./inks.ts";
import { DIGGING, PICK, RUNNER } from "./runner-art.ts";
import { CRUMBLING, GLINT, REGROWING } from "./tile-art.ts";

export { CHAPTER_NAMES, chapterOf } from "./chapters.ts";

const effects = runnerEffects(TUNING.standard.goldPoints, TUNING.standard.buryPoints);

export const runnerScene: Scene<RunnerWorld> = {
  palette: (levelIndex) => CHAPTERS[chapterOf(levelIndex)].palette,
  themeInks: { lcd: LCD_INKS, contrast: CONTRAST_INKS },
  size: (world) => world.size,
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
  movingSprites: [
    ...[RUNNER, GUARD, GUARD_WITH_GOLD].flatMap((poses) => Object.values(poses).flat()),
    ...[DIGGING, PICK, CRUMBLING, REGROWING, GLINT, RETURN_RING].flat(),
    ...Object.values(effects).flatMap(({ frames }) => frames),
  ],
  effects,
};
