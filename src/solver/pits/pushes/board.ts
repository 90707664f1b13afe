import {
  countsAsPlate,
  Item,
  isArrow,
  isAwaitingReply,
  isBarrel,
  isFixed,
  isGemOn,
  isWalkable,
  type PitsWorld,
  playerCell,
  Tile,
} from "../../../components/pits.ts";

export const Square = { Free: 0, Wall: 1, Barrel: 2 } as const;

/** Matching takes time and memory that grow faster than the number of barrels. */
const MAX_BARRELS = 256;

/** A pit of nothing but barrels and as many plates. Its cells are the world's. */
export interface Board extends Position {
  /** A `Square` for each cell, without the barrels. Whatever he could never reach is wall. */
  readonly walls: Uint8Array;
  /** The first of some extra cells after the world's, one a barrel, where a search may put barrels that it has done with. */
  readonly shelf: number;
  /** The cells that are not wall. */
  readonly floor: readonly number[];
  /** From a cell to each of its four sides. A side's opposite is `side ^ 1`, and its action is `side + 1`. */
  readonly steps: Int32Array;
  readonly plates: readonly number[];
  /** The plates are covered already, but that wins only after a push. */
  readonly mustPush: boolean;
}

/** Undefined if there is more to the pit than that. No barrel can be spared, so an edge is as good as a wall. */
export function boardOf(world: PitsWorld): Board | undefined {
  const { ground, object } = world.components.Grid;
  const isPlain = (tile: number): boolean => tile !== Tile.Water && tile !== Tile.Switch && !isArrow(tile);
  if (!ground.every(isPlain) || object.includes(Tile.Box)) return undefined;
  const isBusy =
    isAwaitingReply(world) || [Item.RedGem, Item.GreenGem, Item.BlueGem].some((gem) => isGemOn(world, gem));
  if (isBusy) return undefined;
  const steps = Int32Array.from(world.steps.slice(1));
  const player = playerCell(world);
  const reached = new Set([player]);
  for (const cell of reached) {
    for (const step of steps)
      if (isWalkable(ground[cell + step]) && !isFixed(object[cell + step])) reached.add(cell + step);
  }
  const floor = [...reached];
  const barrels = floor.filter((cell) => isBarrel(object[cell]));
  const plates = floor.filter((cell) => ground[cell] === Tile.Plate);
  const isOutOfReach = (cell: number): boolean =>
    countsAsPlate(world, cell) && !isBarrel(object[cell]) && !reached.has(cell);
  if (plates.length === 0 || ground.some((_, cell) => isOutOfReach(cell))) return undefined;
  if (barrels.length !== plates.length || barrels.length > MAX_BARRELS) return undefined;
  const shelf = ground.length;
  const walls = new Uint8Array(shelf + barrels.length).map((_, cell) =>
    reached.has(cell) ? Square.Free : Square.Wall,
  );
  const mustPush = world.startsSolved && world.components.Walker.pushes[world.player] === 0;
  return { walls, shelf, floor, steps, barrels, plates, player, mustPush };
}

export interface Position {
  readonly barrels: readonly number[];
  readonly player: number;
}
