import { GROUND_LEGEND, type Legend, OBJECT_LEGEND, Tile } from "../../components/pits.ts";
import { Action } from "../../engine/game.ts";
import type { Sprite } from "../scene.ts";
import { GROUND_SPRITES } from "./ground-art.ts";
import { OBJECT_SPRITES } from "./object-art.ts";
import { SOLID_POSES } from "./player-art.ts";

function spritesFor(legend: Legend, byTile: Readonly<Record<number, Sprite>>): Readonly<Record<string, Sprite>> {
  return Object.fromEntries(Object.entries(legend).map(([symbol, tile]) => [symbol, byTile[tile]]));
}

/** For each layer, the look of each legend character. The character for nothing is a clear sprite. */
export const legendSprites = {
  ground: spritesFor(GROUND_LEGEND, GROUND_SPRITES),
  objects: spritesFor(OBJECT_LEGEND, {
    ...OBJECT_SPRITES,
    [Tile.Nothing]: GROUND_SPRITES[Tile.Nothing],
    [Tile.Player]: SOLID_POSES[Action.Down].stand,
  }),
} as const;
