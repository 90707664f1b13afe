/** What each kind of tile lets an actor do. */
import { columnOf, type RunnerWorld, rowOf, Tile } from "../../components/runner.ts";
import { report } from "../../engine/events.ts";

export const setOf = (...tiles: number[]): number => tiles.reduce((bits, tile) => bits | (1 << tile), 0);

const SOLID = setOf(Tile.Brick, Tile.Wall);
const CLOSED = SOLID | setOf(Tile.FalseBrick);
const FIRM = SOLID | setOf(Tile.Ladder);
const HANDHOLD = setOf(Tile.Ladder, Tile.Rope);
const AIR = setOf(Tile.Empty, Tile.HiddenLadder, Tile.Hole);

/** Cannot be entered even from above. */
export const isSolid = (tile: number): boolean => ((SOLID >> tile) & 1) === 1;

/** Can be entered from the side or from below. */
export const isOpen = (tile: number): boolean => ((CLOSED >> tile) & 1) === 0;

/** Holds up whoever is on top of it. */
export const isFirm = (tile: number): boolean => ((FIRM >> tile) & 1) === 1;

/** Holds up whoever is in it. */
export const isHandhold = (tile: number): boolean => ((HANDHOLD >> tile) & 1) === 1;

/** Has nothing in it that can be seen. */
export const isAir = (tile: number): boolean => ((AIR >> tile) & 1) === 1;

/** Every change of terrain must come through here or call `forgetScans`. */
export function setTile(world: RunnerWorld, cell: number, tile: number): void {
  world.components.Terrain.tile[cell] = tile;
  forgetScans(world);
}

export function forgetScans(world: RunnerWorld): void {
  world.components.Hunter.scanned.fill(0);
}

export function reportAt(world: RunnerWorld, kind: number, cell: number): void {
  report(world.events, kind, columnOf(cell), rowOf(cell));
}
