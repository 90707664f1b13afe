import {
  cellAt,
  columnOf,
  Deed,
  Item,
  isFixed,
  isGemOn,
  isGhost,
  isItem,
  isLoose,
  type PitsWorld,
  playerCell,
  rowOf,
  Tile,
} from "../../components/pits.ts";
import { Action, type Point, STEP_X, STEP_Y } from "../../engine/game.ts";
import { Status, statusOf, tickOf } from "../../engine/world.ts";
import { type Area, areaOf, union } from "../area.ts";
import { type Frame, mix, type Painter, type Scene, sprite } from "../scene.ts";
import { PITS_EFFECTS } from "./effects.ts";
import { MOVING_GROUND } from "./ground-art.ts";
import { OBJECT_SPRITES } from "./object-art.ts";
import { pitsPalette } from "./palette.ts";
import { CHEERING, GHOST_POSES, SOLID_POSES } from "./player-art.ts";
import { coverOpacity, drawTerrain, faded, PIXEL } from "./terrain.ts";

type PitsFrame = Frame<PitsWorld>;

const MIN_TILE_SIZE = 24;
const GHOST_OPACITY = 0.7;
const RIVAL_OPACITY = 0.4;
const GLINT = sprite("..H.. ..H.. HHHHH ..H.. ..H..");
/** A spark over his shoulder for each gem that is on but does not change how he looks. */
const AURAS = [
  { gem: Item.RedGem, left: -1, art: sprite("..k.. .kRk. kRHrk .krk. ..k..") },
  { gem: Item.BlueGem, left: 12, art: sprite(".kkk. kBHbk kBbck kbcck .kkk.") },
];

function eachCell(world: PitsWorld, visit: (cell: number) => void): void {
  for (let y = 0; y < world.height; y++) {
    for (let x = 0; x < world.width; x++) visit(cellAt(world, x, y));
  }
}

/** A pit from the editor may stand in a corner of a larger map. */
function extentOf(world: PitsWorld): Area {
  const { ground, object } = world.components.Grid;
  const tileAt = (cell: number): Area => areaOf({ width: 1, height: 1 }, columnOf(world, cell), rowOf(world, cell));
  let extent = tileAt(playerCell(world));
  eachCell(world, (cell) => {
    if (ground[cell] === Tile.Nothing && object[cell] === Tile.Nothing) return;
    const [x, y] = [columnOf(world, cell), rowOf(world, cell)];
    if (x < extent.left || x >= extent.right || y < extent.top || y >= extent.bottom)
      extent = union(extent, tileAt(cell));
  });
  return extent;
}

/** What `drawTerrain` shows of a cell, as one number. */
function terrainOf({ components: { Grid, Switches } }: PitsWorld, cell: number): number {
  const object = Grid.object[cell];
  return Grid.ground[cell] | ((isFixed(object) ? object : 0) << 8) | (Switches.state[cell] << 16);
}

/** Undoing one action plays it backwards. Any longer jump has nothing to slide along. */
function inTimeOrder(frame: PitsFrame): PitsFrame {
  const ticks = tickOf(frame.world) - tickOf(frame.previous);
  if (ticks === 1) return frame;
  if (ticks !== -1 || frame.blend === 1) return { ...frame, previous: frame.world, blend: 1 };
  return { ...frame, world: frame.previous, previous: frame.world, blend: 1 - frame.blend };
}

function playerPosition({ world, previous, blend }: PitsFrame): Point {
  const to = playerCell(world);
  const from = world.steps.includes(to - playerCell(previous)) ? playerCell(previous) : to;
  return {
    x: mix(columnOf(world, from), columnOf(world, to), blend),
    y: mix(rowOf(world, from), rowOf(world, to), blend),
  };
}

/** Ripples, belts and glints, and the old look of a square fading from over the new. */
function drawLiveTerrain(painter: Painter, { world, previous, blend, seconds }: PitsFrame, cell: number): void {
  const { Grid, Trail } = world.components;
  const ground = Grid.ground[cell];
  if (MOVING_GROUND[ground]) drawTerrain(painter, world, cell, seconds);
  if (isItem(ground) && Grid.object[cell] === Tile.Nothing && seconds > 0 && (seconds + cell * 0.37) % 2.4 < 0.18) {
    painter.sprite(GLINT, columnOf(world, cell) + 2 * PIXEL, rowOf(world, cell) + 2 * PIXEL);
  }
  const isGradual = Trail.appeared[cell] || Trail.arrival[cell] || cell === playerCell(world);
  if (blend < 1 && isGradual && terrainOf(world, cell) !== terrainOf(previous, cell)) {
    faded(painter, 1 - blend * blend, () => drawTerrain(painter, previous, cell, seconds));
  }
}

function drawLooseObject(painter: Painter, { world, previous, blend }: PitsFrame, cell: number): void {
  const { Grid, Trail } = world.components;
  const before = previous.components.Grid.object;
  const [object, direction] = [Grid.object[cell], Trail.arrival[cell]];
  const draw = (tile: number, opacity: number): void => {
    if (!isLoose(tile) || opacity === 0) return;
    const x = columnOf(world, cell) - STEP_X[direction] * (1 - blend);
    const y = rowOf(world, cell) - STEP_Y[direction] * (1 - blend);
    faded(painter, opacity * coverOpacity(world, cell), () => painter.sprite(OBJECT_SPRITES[tile], x, y));
  };
  if (blend < 1 && direction !== 0) {
    // It keeps its old look until it arrives, and fades if it sinks or falls.
    draw(before[cell - world.steps[direction]], isLoose(object) ? 1 : 1 - blend * blend);
  } else if (blend < 1 && Trail.appeared[cell]) {
    draw(before[cell], 1 - blend);
    draw(object, blend);
  } else {
    draw(object, 1);
  }
}

function drawPlayer(painter: Painter, frame: PitsFrame): void {
  const { world, blend, seconds, secondsSinceEnd } = frame;
  const { Walker } = world.components;
  const [facing, deed] = [Walker.facing[world.player], Walker.deed[world.player]];
  const { x, y } = playerPosition(frame);
  if (statusOf(world) === Status.Won && blend === 1) {
    painter.sprite(CHEERING, x, y - Math.round(Math.abs(Math.sin(secondsSinceEnd * 7)) * 3) * PIXEL);
    return;
  }
  const poses = (isGhost(world) ? GHOST_POSES : SOLID_POSES)[facing];
  const isActing = blend < 1 && deed !== Deed.Stood;
  const art =
    deed === Deed.Pushed ? poses.push : !isActing ? poses.stand : deed === Deed.Bumped ? poses.push : poses.walk;
  const lean = isActing && deed === Deed.Bumped ? Math.round(Math.sin(blend * Math.PI) * 2) * PIXEL : 0;
  const hover = Math.round(Math.sin(seconds * 4)) * PIXEL;
  // Seen from the front or back, the other foot is the same art mirrored.
  const isMirrored =
    STEP_X[facing] === 0 ? art !== poses.stand && Walker.moves[world.player] % 2 === 1 : facing === Action.Left;
  faded(painter, isGhost(world) ? GHOST_OPACITY : 1, () =>
    painter.sprite(
      art,
      x + STEP_X[facing] * lean,
      y + STEP_Y[facing] * lean + (isGhost(world) ? hover : 0),
      isMirrored,
    ),
  );
  for (const { gem, left, art: aura } of AURAS) {
    if (isGemOn(world, gem)) painter.sprite(aura, x + left * PIXEL, y + hover);
  }
}

export const pitsScene: Scene<PitsWorld> = {
  palette: pitsPalette,
  size: ({ width, height }) => ({ width, height }),
  extent: extentOf,
  minTileSize: (world) => (isGemOn(world, Item.YellowGem) ? 0 : MIN_TILE_SIZE),
  focus: (frame) => playerPosition(inTimeOrder(frame)),
  stillStamp(world) {
    let stamp = Number(isGemOn(world, Item.YellowGem));
    eachCell(world, (cell) => {
      stamp = Math.imul(stamp ^ (stamp >>> 15) ^ terrainOf(world, cell), 0x85ebca6b) + 1;
    });
    return stamp;
  },
  drawStill(painter, world) {
    eachCell(world, (cell) => drawTerrain(painter, world, cell, 0));
  },
  drawMoving(painter, given) {
    const frame = inTimeOrder(given);
    eachCell(frame.world, (cell) => drawLiveTerrain(painter, frame, cell));
    // The ring is included, for an object on its way off the edge.
    const { Grid, Trail } = frame.world.components;
    for (let cell = 0; cell < Grid.object.length; cell++) {
      if (isLoose(Grid.object[cell]) || Trail.arrival[cell] || Trail.appeared[cell])
        drawLooseObject(painter, frame, cell);
    }
    drawPlayer(painter, frame);
  },
  drawGhost(painter, frame) {
    faded(painter, RIVAL_OPACITY, () => drawPlayer(painter, inTimeOrder(frame)));
  },
  effects: PITS_EFFECTS,
};
