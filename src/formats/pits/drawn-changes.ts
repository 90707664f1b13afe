import { GROUND_LEGEND, OBJECT_LEGEND, type PitsLevel, Tile } from "../../components/pits.ts";
import { splitStatements } from "./statement-parser.ts";

/** A `MAP#*` or `APPEAR#*`, whose changes the author draws instead of typing. */
export interface Star {
  readonly command: "MAP" | "APPEAR";
  /** Offsets in the program: of the command, and of the star. */
  readonly start: number;
  readonly offset: number;
}

type Layers = Pick<PitsLevel, "ground" | "objects">;

export function findStars(text: string): Star[] {
  return splitStatements(text).flatMap(({ text: statement, offsets }): Star[] => {
    if (statement !== "MAP#*" && statement !== "APPEAR#*") return [];
    return [
      { command: statement === "MAP#*" ? "MAP" : "APPEAR", start: offsets[0], offset: offsets[offsets.length - 1] },
    ];
  });
}

/** The player cannot be placed by a change, so his square counts as empty. */
const placeable = (symbol: string): number => (symbol === "@" ? Tile.Nothing : OBJECT_LEGEND[symbol]);

function changesAt(before: Layers, after: Layers, x: number, y: number): number[] {
  const ground = GROUND_LEGEND[after.ground[y][x]];
  const object = placeable(after.objects[y][x]);
  const groundChange = ground === GROUND_LEGEND[before.ground[y][x]] ? [] : [ground || Tile.ClearGround];
  const objectChange = object === placeable(before.objects[y][x]) ? [] : [object || Tile.ClearObject];
  // Each change takes effect at once: an old box must go before water comes, and a new one needs its floor first.
  if (groundChange.length === 0 || objectChange.length === 0) return [...groundChange, ...objectChange];
  if (object === Tile.Nothing) return ground === Tile.Nothing ? [Tile.Nothing] : [Tile.ClearObject, ground];
  const sinksOldBox = ground === Tile.Water && before.objects[y][x] === "x";
  return sinksOldBox ? [Tile.ClearObject, ground, object] : [...groundChange, object];
}

/** The list, such as `5,3,50;6,3,119`, that turns one level into another of the same size. */
export function changeList(before: Layers, after: Layers): string {
  const changes = before.ground.flatMap((row, y) =>
    Array.from(row).flatMap((_, x) => changesAt(before, after, x, y).map((tile) => `${x + 1},${y + 1},${tile}`)),
  );
  return changes.join(";");
}

/** Puts a change list in place of a star, which stays if nothing was drawn. Later stars move: find them again. */
export function fillStar(text: string, star: Star, changes: string): string {
  return changes === "" ? text : text.slice(0, star.offset) + changes + text.slice(star.offset + 1);
}
