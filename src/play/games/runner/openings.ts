/** Where, near the runner, a turn can be made. */
import { CELL_STEP, HALF_TILE, ROW, type RunnerWorld, TILE, Tile } from "../../../components/runner.ts";
import { Action } from "../../../engine/game.ts";
import { canLeave } from "../../../systems/runner/movement.ts";
import { isSideways, spillCell } from "../../../systems/runner/position.ts";
import { isFirm, isHandhold } from "../../../systems/runner/terrain.ts";

/** A `drop` can be taken, but is a fall. */
export type Opening = "none" | "drop" | "firm";

export const OPPOSITE: readonly number[] = [Action.Wait, Action.Right, Action.Left, Action.Down, Action.Up];

function openingFrom(world: RunnerWorld, cell: number, direction: number): Opening {
  if (!canLeave(world, cell, direction)) return "none";
  const { tile } = world.components.Terrain;
  const next = cell + CELL_STEP[direction];
  if (direction === Action.Up) return "firm";
  if (direction === Action.Down)
    return tile[next] === Tile.Ladder || (tile[cell] === Tile.Ladder && isFirm(tile[next + ROW])) ? "firm" : "drop";
  return isHandhold(tile[next]) || isFirm(tile[next + ROW]) ? "firm" : "drop";
}

/** How far he is past the middle of his tile, going one way. It is below 0 before the middle. */
export function pastMiddle(world: RunnerWorld, direction: number): number {
  const { offsetX, offsetY } = world.components.Position;
  return (isSideways(direction) ? offsetX : offsetY)[world.runner] * Math.sign(CELL_STEP[direction]);
}

/** What pressing a direction would do now. On the boundary of two tiles the simulation tries both. */
export function openingHere(world: RunnerWorld, direction: number): Opening {
  const here = openingFrom(world, world.components.Position.cell[world.runner], direction);
  const across = isSideways(direction) ? Action.Down : Action.Right;
  const isOnBoundary = Math.abs(pastMiddle(world, across)) === HALF_TILE;
  return here === "none" && isOnBoundary ? openingFrom(world, spillCell(world, world.runner), direction) : here;
}

/** How far he must go `along`, never off an edge, to the middle of the next tile with a firm way to `turn`. */
export function distanceToTurn(world: RunnerWorld, along: number, turn: number, limit: number): number {
  let cell = world.components.Position.cell[world.runner];
  for (let distance = TILE - pastMiddle(world, along); distance <= limit; distance += TILE) {
    if (openingFrom(world, cell, along) !== "firm") break;
    cell += CELL_STEP[along];
    if (openingFrom(world, cell, turn) === "firm") return distance;
  }
  return Number.POSITIVE_INFINITY;
}
