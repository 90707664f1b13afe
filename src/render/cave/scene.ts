import { CaveEvent, type CaveWorld, Tile, tileAt } from "../../components/cave.ts";
import type { Point } from "../../engine/game.ts";
import { Status, statusOf, tickOf } from "../../engine/world.ts";
import { ART_SIZE, type Frame, mix, type Painter, type Scene, type Sprite } from "../scene.ts";
import { generate } from "../sprite-edits.ts";
import { LAMP_LIGHT, MINER } from "./miner.ts";
import { CAVE_PALETTES, CONTRAST_INKS, LCD_INKS } from "./palette.ts";
import { openBit, rockSprite } from "./rock.ts";
import { DUST, DYNAMITE, NUGGETS, SMOKE, SPARKLE } from "./sprites.ts";
import { drawGlints, drawLooseRocks, drawSettled, settledStamp } from "./terrain.ts";

export { BORDER } from "./sprites.ts";

/** In CSS pixels: about twelve cells across a phone, which is enough to see what a nugget holds up. */
const MIN_TILE_SIZE = 32;
const LAMP_OPACITY = 0.045;

/** What an editor shows for each character of the legend. An empty cell is clear. */
export const legendSprites: Readonly<Record<string, Sprite>> = {
  ".": generate(ART_SIZE, ART_SIZE, () => "."),
  "#": rockSprite(openBit(-1, 0) | openBit(1, 0) | openBit(0, -1) | openBit(0, 1), 0),
  $: NUGGETS[0],
  "!": DYNAMITE,
  "&": MINER.standing,
};

function minerPlace({ world, previous, blend }: Frame<CaveWorld>): Point {
  const from = previous.components.Position;
  const to = world.components.Position;
  const { miner } = world;
  return { x: mix(from.x[miner], to.x[miner], blend), y: mix(from.y[miner], to.y[miner], blend) };
}

function minerPose({ world, previous, blend }: Frame<CaveWorld>): Sprite {
  const from = previous.components.Position;
  const { x, y } = world.components.Position;
  const { miner } = world;
  if (statusOf(world) === Status.Lost) return MINER.shocked;
  if (statusOf(world) === Status.Won && blend >= 1) return MINER.cheering;
  if (from.x[miner] !== x[miner]) return MINER.walking[(tickOf(world) * 2 + Number(blend >= 0.5)) % 4];
  if (from.y[miner] !== y[miner]) return MINER.climbing[tickOf(world) % 2];
  return tileAt(world, x[miner], y[miner] - 1) === Tile.Rock ? MINER.holdingRock : MINER.standing;
}

function drawMiner(painter: Painter, frame: Frame<CaveWorld>): void {
  const { x, y } = minerPlace(frame);
  const facing = frame.world.components.Miner.facing[frame.world.miner];
  painter.opacity = LAMP_OPACITY;
  for (const light of LAMP_LIGHT) {
    const radius = light.length / 2 / ART_SIZE;
    painter.sprite(light, x + 0.5 + facing * 0.25 - radius, y + 0.25 - radius);
  }
  painter.opacity = 1;
  painter.sprite(minerPose(frame), x, y, facing < 0);
}

export const caveScene: Scene<CaveWorld> = {
  palette: (levelIndex) => CAVE_PALETTES[levelIndex % CAVE_PALETTES.length],
  themeInks: { lcd: LCD_INKS, contrast: CONTRAST_INKS },
  size: ({ width, height }) => ({ width, height }),
  minTileSize: () => MIN_TILE_SIZE,
  focus: minerPlace,
  stillStamp: settledStamp,
  drawStill: drawSettled,

  drawMoving(painter: Painter, frame: Frame<CaveWorld>): void {
    drawLooseRocks(painter, frame);
    drawGlints(painter, frame);
    drawMiner(painter, frame);
  },

  effects: {
    [CaveEvent.Smoke]: { frames: SMOKE, seconds: 0.5 },
    [CaveEvent.GoldTaken]: { frames: SPARKLE, seconds: 0.3, rise: 0.25 },
    [CaveEvent.DynamiteTaken]: { frames: SPARKLE, seconds: 0.3, rise: 0.25 },
    [CaveEvent.GoldDestroyed]: { frames: SPARKLE, seconds: 0.9, rise: 1 },
    [CaveEvent.RockLanded]: { frames: DUST, seconds: 0.3 },
  },
};
