import { GROUND_LEGEND, OBJECT_LEGEND, type PitsLevel, Tile } from "../../components/pits.ts";
import { splitStatements } from "./statement-parser.ts";

/** A `MAP#*` or `APPEAR#*`, whose changes the author draws instead of typing. */
export interface Star {
  readonly command: "MAP" | "APPEAR";
  /** Offsets in the program: of the command, and of the star. */
  readonly start: number;
  readonly offset: number;
  /** The `ON#` or `OFF#` that it comes after, if any. */
  readonly marker: string | undefined;
  /** The `IF#`s that it is inside, outermost first. */
  readonly branches: readonly Branch[];
}

interface Branch {
  /** The `IF#` statement, and its place among the statements, which filling a star does not change. */
  readonly test: string;
  readonly index: number;
  readonly isElse: boolean;
}

type Layers = Pick<PitsLevel, "ground" | "objects">;

const otherWay = (branch: Branch): Branch => ({ ...branch, isElse: true });

export function findStars(text: string): Star[] {
  const stars: Star[] = [];
  let marker: string | undefined;
  let branches: readonly Branch[] = [];
  for (const [index, { text: statement, offsets }] of splitStatements(text).entries()) {
    const [command] = statement.split("#");
    if (command === "ON" || command === "OFF") [marker, branches] = [statement, []];
    else if (command === "IF" || command === "IF$") branches = [...branches, { test: statement, index, isElse: false }];
    else if (command === "ELSE") branches = [...branches.slice(0, -1), ...branches.slice(-1).map(otherWay)];
    else if (command === "ENDIF") branches = branches.slice(0, -1);
    else if ((command === "MAP" || command === "APPEAR") && statement === `${command}#*`) {
      stars.push({ command, start: offsets[0], offset: offsets[offsets.length - 1], marker, branches });
    }
  }
  return stars;
}

/** Whether two stars are on opposite sides of an `ELSE#`, so that no run makes both changes. */
export const areAlternatives = (first: Star, second: Star): boolean =>
  first.branches.some(({ index, isElse }) =>
    second.branches.some((one) => one.index === index && one.isElse !== isElse),
  );

/** Such as `OFF#, ELSE# of IF#RA=1`. Empty for a star that is in no branch. */
export function branchName({ marker, branches }: Star): string {
  const names = branches.map(({ test, isElse }) => (isElse ? `ELSE# of ${test}` : test));
  return [marker ?? [], names].flat().join(", ");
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
