/** Changes to a level's two layers, and to where its programs are. */
import { GROUND_LEGEND, isWalkable, type PitsLevel } from "../../../../components/pits.ts";
import type { Point } from "../../../../engine/game.ts";
import { movePositions } from "../../../../formats/pits/move-positions.ts";
import { sizeOf, withPrograms } from "../../../../formats/pits/program.ts";
import type { Size } from "../../../../render/scene.ts";
import {
  filledRows,
  isSameTile,
  isWithin,
  type Movement,
  moveRows,
  replaceSymbol,
  setTiles,
} from "../../../editor/grid.ts";

const NO_GROUND = ":";
const FLOOR = ".";
const NO_OBJECT = ".";
export const PLAYER = "@";

export const paintGround = (level: PitsLevel, tiles: readonly Point[], symbol: string): PitsLevel => ({
  ...level,
  ground: setTiles(level.ground, tiles, symbol),
});

/** Nothing that moves can be put over thin air, nor the player in water, so they bring floor with them. */
export function paintObject(level: PitsLevel, tiles: readonly Point[], symbol: string): PitsLevel {
  const isPlayer = symbol === PLAYER;
  const needsFloor = ({ x, y }: Point): boolean =>
    isPlayer
      ? !isWalkable(GROUND_LEGEND[level.ground[y][x]])
      : "$x".includes(symbol) && level.ground[y][x] === NO_GROUND;
  const objects = isPlayer ? replaceSymbol(level.objects, PLAYER, NO_OBJECT) : level.objects;
  return { ...paintGround(level, tiles.filter(needsFloor), FLOOR), objects: setTiles(objects, tiles, symbol) };
}

/** Takes one layer off each tile, however often the stroke crosses it. */
export function eraseTop(level: PitsLevel, tiles: readonly Point[]): PitsLevel {
  const bare = tiles.filter(({ x, y }) => level.objects[y][x] === NO_OBJECT);
  return { ...paintGround(level, bare, NO_GROUND), objects: setTiles(level.objects, tiles, NO_OBJECT) };
}

export const erasePrograms = (level: PitsLevel, tiles: readonly Point[]): PitsLevel => ({
  ...level,
  programs: level.programs.filter(({ tile }) => !tiles.some((erased) => isSameTile(erased, tile))),
});

export const clearTop = (level: PitsLevel): PitsLevel => ({ ...level, objects: filledRows(sizeOf(level), NO_OBJECT) });

export const clearAll = (level: PitsLevel): PitsLevel => ({
  ...clearTop(level),
  ground: filledRows(sizeOf(level), NO_GROUND),
  programs: [],
});

/** Programs go with their squares, and so do the positions written in them. */
export function reshape(level: PitsLevel, size: Size, move: Movement): PitsLevel {
  const ground = moveRows(level.ground, size, move, NO_GROUND);
  const objects = moveRows(level.objects, size, move, NO_OBJECT);
  const moved = level.programs.map(({ tile, text }) => ({
    tile: move(tile),
    text: movePositions(text, sizeOf(level), move),
  }));
  return withPrograms(
    { ...level, ground, objects },
    moved.filter(({ tile }) => isWithin(size, tile)),
  );
}
